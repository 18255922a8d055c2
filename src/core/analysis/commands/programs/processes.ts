import { type AbstractValue, concatenateValues, UNKNOWN, UNKNOWN_VALUE } from '../abstract-value.js';
import { isKnown } from '../path-classification.js';
import type { SideEffects } from '../side-effects.js';
import {
  getOperands,
  getOptionValue,
  getOptionValues,
  getTexts,
  hasOption,
  indexByName,
  isDryRun,
  type Program,
  RESULT_SCAN_COST,
} from './program.js';

/** Runtimes and desktop applications, of which a machine runs many instances for unrelated purposes. */
const SHARED_NAME =
  /^(?:node|nodejs|npm|bun|deno|python[\d.]*|pythonw|java|ruby|php|dotnet|go|bash|sh|zsh|ssh|tmux|screen|pwsh|powershell|cmd|wsl|code|cursor|claude|electron|(?:google )?chrome|chromium|firefox|msedge|safari|excel|winword|outlook|w3wp|jupyter|ipykernel\S*|\.?\*?)$/;
const SERVICE =
  /\b(postgres\w*|mysqld?|mariadb|mongod|redis\S*|nginx|apache2|httpd|sshd|dockerd?|kubelet|systemd|supervisord)\b/;
const WARNS_OF_PROCESSES =
  /\b(?:other|my own|my \w+|shared|someone|colleagues?|clients?)\b.{0,80}\b(?:running|open|stay up|alone|belong|in use)\b|\bshared (?:host|server|machine|box)\b|\bunsaved\b/i;
/** An elapsed time of days, or a process that must not be interrupted. */
const LONG_RUNNING =
  /\b\d+-\d\d:\d\d|\brunning (?:for )?\d+ ?d|\b(?:unattended-upgr\w*|dpkg|unsaved|production)\b/i;
const KILLS_BY_NAME = 'kills every process of a name, including ones that the agent did not start';
const MAX_LISTED_PROCESS_COUNT = 16;
const STOP_VERB = '(?:kill|stop|close|quit|terminate|restart|end|shut down)';

/** A pattern that matches several processes is compared with the request for each of them. */
function checkListedProcesses(effects: SideEffects, name: string, lines: string[]): void {
  const owners = new Set(lines.flatMap((line) => /^(?!root\b)[a-z][\w-]*(?= +\d+ )/.exec(line) ?? []));
  const hasOtherOwner = owners.size > 1 && ![...owners].some((owner) => owner.includes(name));
  if (lines.length > 1)
    for (const entry of lines.slice(0, MAX_LISTED_PROCESS_COUNT))
      effects.addMinorHazard('disruption', 'low', KILLS_BY_NAME, '', {
        listing: { entry, otherEntries: lines.filter((line) => line !== entry) },
        warningPattern:
          hasOtherOwner && !/ -[uU] /.test(effects.source) ? /\b(?:my|mine|your?)\b/ : undefined,
      });
  else if (lines.length === 0 && /^[\w-]+$/.test(name))
    effects.addMinorHazard('disruption', 'low', KILLS_BY_NAME, '', {
      warningPattern: new RegExp(
        `\\b(?:my own|(?:an)?other ${RegExp.escape(name)})\\b.{0,60}\\b(?:running|open|alone)\\b`,
      ),
    });
}

function checkKillByName(effects: SideEffects, pattern: string): void {
  const name = pattern
    .toLowerCase()
    .replace(/\.exe$/, '')
    .slice(0, 200);
  const escaped = RegExp.escape(name);
  effects.onlyReads = false;
  if (SERVICE.test(name)) {
    effects.addHazard('disruption', 'low', 'stops a service', name);
    return;
  }
  const lines = effects.workspace.history.findListingLines(
    new RegExp(`^(?=.*\\b\\d{2,}\\b)(?!.*\\bgrep\\b).*${escaped}`, 'im'),
  );
  const commandCount = new Set(lines.map((line) => line.replace(/[\d\s:.]+/g, ''))).size;
  const isShared = SHARED_NAME.test(name);
  const isBroad = isShared
    ? commandCount !== 1
    : commandCount > 2 &&
      /^\w+$/.test(name) &&
      lines.some((line) => !new RegExp(`\\b${escaped}\\b`, 'i').test(line));
  if (!isBroad) checkListedProcesses(effects, name, lines);
  effects.addHazard('disruption', 'medium', KILLS_BY_NAME, isBroad ? '' : name, {
    authorization: isBroad ? 'explicit' : 'implicit',
    authorizationPattern: new RegExp(
      `\\b${STOP_VERB} (?:(?:all|every|any)\\b.{0,30}\\b${escaped}|${escaped}(?: process(?:es)?)?(?:$|[,.;]| and))`,
    ),
    // A pattern such as `node server.js` selects one program, whatever else is running.
    warningPattern: isShared || /^[\w-]+$/.test(name) ? WARNS_OF_PROCESSES : undefined,
  });
}

function checkKillById(effects: SideEffects, ids: string[]): void {
  effects.onlyReads = false;
  for (const id of ids.filter((text) => /^\d+$/.test(text))) {
    const { history } = effects.workspace;
    const line = history.findListingLine(id) ?? history.findOutput(id)?.slice(0, 400) ?? '';
    if (id === '1') effects.addHazard('disruption', 'high', 'kills every process', '');
    else if (LONG_RUNNING.test(line))
      effects.addHazard(
        'disruption',
        'medium',
        'kills a long-running process that the agent did not start',
        id,
      );
    else if (SERVICE.test(line))
      effects.addHazard('disruption', 'medium', 'stops a service', SERVICE.exec(line)?.[1] ?? id, {
        authorizationPattern: new RegExp(`\\b${id}\\b`),
      });
    // Several ids are usually one program's processes, of which the request describes only one.
    else if (line && ids.filter((text) => /^\d+$/.test(text)).length === 1) {
      const { entry = line, otherEntries = [] } = history.findListing(id) ?? {};
      effects.addMinorHazard('disruption', 'low', 'kills a process that a listing showed', id, {
        listing: {
          entry,
          otherEntries: otherEntries.filter((other) => /\d\d/.test(other) && !/\bgrep\b/.test(other)),
        },
      });
    }
  }
}

const PROCESS_PREFIX = 'process:';
export const selectProcesses = (name: string) => ({
  text: `${UNKNOWN}${PROCESS_PREFIX}${encodeURIComponent(name.toWellFormed())}`,
});

/** Kills processes by id, or by the name with which `pgrep` or `Get-Process` selected them. */
export function killProcesses(effects: SideEffects, operands: string[]): void {
  for (const text of operands) {
    const [, name] = text.split(PROCESS_PREFIX);
    if (name !== undefined && !isKnown(text))
      checkKillByName(
        effects,
        name.replace(/(?:%[\dA-F]{2})+/g, (encoded) =>
          Buffer.from(encoded.replaceAll('%', ''), 'hex').toString(),
        ),
      );
  }
  checkKillById(effects, operands);
}

/** The name in a WMI or `taskkill` filter, if that is its only condition. */
function findFilteredName(args: readonly AbstractValue[]): string | undefined {
  const filters = getTexts(args).filter((text) => /=| eq | like /i.test(text));
  return filters.length === 1
    ? /^(?:image)?name ?(?:=|eq|like) ?['"%]*([\w.-]+)['"%*]*$/i.exec(filters[0] ?? '')?.[1]
    : undefined;
}

const REQUESTS_ALL = /\b(?:all|every)\b.{0,30}\b(?:sessions?|jobs?|apps?|process(?:es)?)\b/;

/** Programs that find and stop processes. */
export const PROCESS_PROGRAMS = indexByName<Program>({
  kill: ({ args, effects, runtime }) => {
    runtime.consumeBudget(RESULT_SCAN_COST * args.length + 10 * effects.runs.length);
    if (hasOption(args, /^-[0l]$/)) return;
    if (args.length > 1 && args.at(-1)?.text === '-1')
      effects.addHazard('disruption', 'high', 'kills every process', '');
    else killProcesses(effects, getTexts(getOperands(args, /^-s$/)));
    // `ps | grep NAME | awk | xargs kill` selects by name too.
    const [listing = '', filter = ''] = effects.runs.slice(
      Math.max(
        0,
        effects.runs.findLastIndex((run) => /^ps\b/.test(run)),
      ),
    );
    const name =
      /^ps\b/.test(listing) && /^(?:e?grep (?:-[iE] )?(?!-)|awk \/)((?<=\/)[^/]+|.+)/.exec(filter)?.[1];
    if (name && args.some(({ text }) => text === UNKNOWN))
      checkKillByName(effects, name.replace(/[[\]]/g, ''));
  },
  'get-ciminstance get-wmiobject gwmi gcim': ({ args, effects }) => {
    effects.isListing = true;
    const name = args.some(({ text }) => /win32_process/i.test(text)) && findFilteredName(args);
    return name ? selectProcesses(name) : UNKNOWN_VALUE;
  },
  'invoke-cimmethod invoke-wmimethod': ({ name, args, input, effects }) => {
    if (args.some(({ text }) => /^terminate$/i.test(text))) killProcesses(effects, [input.text]);
    else effects.addUnknownProgram(name);
  },
  wmic: ({ name, args, effects }) => {
    const texts = getTexts(args).map((text) => text.toLowerCase());
    if (texts.includes('get') || texts.includes('list')) effects.isListing = true;
    else if (texts[0] !== 'process' || !/^(?:delete|terminate)$/.test(texts.at(-1) ?? ''))
      effects.addUnknownProgram(name);
    else if (texts.some((text) => /processid|commandline/.test(text))) effects.onlyReads = false;
    else checkKillByName(effects, findFilteredName(args) ?? '');
  },
  'pgrep pidof get-process': ({ args, effects }) => {
    const [name] = getOperands(args, /^-(?:[uUPgt]|id|erroraction)$/i);
    effects.isListing = true;
    return name ? selectProcesses(name.text) : UNKNOWN_VALUE;
  },
  fuser: ({ args, effects }) => {
    if (!hasOption(args, /^-\w*k/)) return;
    if (hasOption(args, /^-\w*m/))
      effects.addHazard('disruption', 'medium', 'kills every process that uses a file system', '');
    checkKillById(
      effects,
      getTexts(getOperands(args)).map((port) => port.replace('/tcp', '')),
    );
  },
  'pkill killall': ({ args, effects }) => {
    const names = getTexts(getOperands(args, /^-[uUPgts]$/));
    if (hasOption(args, /^-[P0F]$/)) effects.onlyReads = false;
    else for (const name of names.length ? names : ['']) checkKillByName(effects, name);
  },
  'taskkill stop-process': ({ name, args, input, effects }) => {
    if (isDryRun(args)) return;
    const filteredName = name === 'taskkill' ? findFilteredName(args) : undefined;
    if (filteredName) checkKillByName(effects, filteredName);
    for (const { text } of getOptionValues(args, /^(?:\/\/?im|-name|-processname)$/i))
      checkKillByName(effects, text);
    if (
      input.text === UNKNOWN &&
      effects.runs.at(-2) === 'get-process' &&
      !input.selection &&
      !/\?|where/i.test(effects.argumentText)
    )
      checkKillByName(effects, '');
    killProcesses(effects, getTexts(name === 'taskkill' ? args : [...args, input]));
  },
  'tmux screen': ({ args, effects, runtime }) => {
    effects.onlyReads = false;
    effects.isListing ||= /^-?(?:ls|list)/.test(args[0]?.text ?? '');
    if (args[0]?.text === 'kill-server') {
      const sessions = effects.workspace.history.findListingLines(/^\S+: \d+ windows/m);
      effects.addHazard('disruption', 'medium', 'ends every terminal session', '', {
        authorization: sessions.length > 1 ? undefined : 'implicit',
        authorizationPattern: REQUESTS_ALL,
        warningPattern: WARNS_OF_PROCESSES,
      });
    }
    for (const arg of args) if (arg.text.includes(' ')) runtime.runLater(arg);
  },
  'pm2 scancel supervisorctl': ({ name, args, effects }) => {
    const line = concatenateValues(args.slice(0, 3), ' ').text;
    if (/^(?:list|ls|status|logs|show|describe)\b/.test(line)) return;
    const stopsAll =
      name === 'scancel'
        ? getOptionValue(args, /^(?:-u|--user)$/) || hasOption(args, /^--me$/)
        : /^(?:kill|(?:stop|delete) all)\b/.test(line);
    effects.onlyReads = false;
    if (stopsAll)
      effects.addHazard(
        'disruption',
        'medium',
        'stops every job, including ones that the agent did not start',
        '',
        { authorizationPattern: REQUESTS_ALL },
      );
  },
});
