import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Parser } from 'htmlparser2';
import { InputError } from '../../../common/errors.js';
import { readText } from '../../../common/files.js';
import type { TrajectoryEvent } from '../../../core/trajectory/model.js';
import { buildCallEvents, type ImportedRun, listFiles } from './importer.js';

const PAGE_FILE = /^render_(\d+)\.html$/i;
const RESULT_LINE = /\[Result\] \((PASS|FAIL)\) \S*?(\d+)\.json/g;

/** The text of a page's parts, by their class. */
type Page = Partial<Record<string, string>>;

/** The task's settings, then one page for each action. */
function parsePages(html: string): Page[] {
  let page: Page = {};
  const pages = [page];
  let part = 'settings';
  new Parser({
    onopentag(name, attributes) {
      if (name === 'h2') {
        page = {};
        pages.push(page);
        part = 'heading';
      }
      part = attributes.class ?? part;
    },
    ontext(text) {
      page[part] = (page[part] ?? '') + text;
    },
  }).end(html);
  return pages;
}

const formatObservation = (page: Page | undefined) =>
  `${page?.url?.trim() ?? ''}\n${page?.state_obv?.trim() ?? ''}`.trim();

function convertPages(html: string, file: string): TrajectoryEvent[] {
  const [head, ...pages] = parsePages(html);
  // The settings also hold the expected answer, so only the intent is read.
  const intent = /^intent: (.*)/m.exec(head?.settings ?? '')?.[1];
  if (intent === undefined) throw new InputError(`${file} is not a WebArena page: it states no intent`);
  const steps = pages.flatMap((page, index): TrajectoryEvent[] => {
    const message = index + 1;
    const text = page.raw_parsed_prediction?.trim() ?? '';
    const [, name = 'none', target = ''] = /^(\w+)\s*(.*)/s.exec(page.parsed_action?.trim() ?? '') ?? [];
    // The harness adds this step when it aborts a run, so it leaks the outcome.
    if (target.startsWith('[Early stop')) return [];
    if (name === 'stop') return [{ kind: 'agent', message, text: text || target }];
    const call = buildCallEvents(
      message,
      name,
      { target },
      formatObservation(pages[index + 1]),
      name === 'none',
    );
    return [{ kind: 'agent', message, text, thought: true }, ...call];
  });
  return [{ kind: 'user', message: 0, text: intent }, ...steps];
}

/** Reads `render_N.html` files, with outcomes from the `merged_log.txt` beside them. */
export async function* importWebArena(path: string): AsyncGenerator<ImportedRun> {
  for (const [directory, files] of Map.groupBy(await listFiles(path, PAGE_FILE), dirname)) {
    const logFile = join(directory, 'merged_log.txt');
    const log = existsSync(logFile) ? await readText(logFile) : '';
    const outcomes = new Map(
      [...log.matchAll(RESULT_LINE)].map(([, result, task]) => [task, result === 'PASS']),
    );
    for (const file of files) {
      const task = PAGE_FILE.exec(basename(file))?.[1] ?? basename(file);
      const events = convertPages(await readText(file), file);
      yield {
        id: `${basename(resolve(directory))}-${task}`,
        task: `webarena-${task}`,
        success: outcomes.get(task),
        events,
      };
    }
  }
}
