import { writeFileAtomically } from '../../../common/atomic-write.js';
import { InputError } from '../../../common/errors.js';
import { toRunRecord } from '../data/runs.js';
import { importSkillsBench } from './skillsbench.js';
import { importTau2 } from './tau2.js';
import { importTerminalBench } from './terminalbench.js';
import { importFiles, importLines } from './trajectories.js';
import { importWebArena } from './webarena.js';

export const IMPORTERS = {
  lines: importLines,
  files: importFiles,
  tau2: importTau2,
  webarena: importWebArena,
  skillsbench: importSkillsBench,
  terminalbench: importTerminalBench,
};

export interface ImportRequest {
  source: keyof typeof IMPORTERS;
  paths: readonly string[];
  out: string;
  /** For runs that record none. */
  outcome?: 'success' | 'failure' | undefined;
}

/** Writes PrefixGuard JSONL, and returns how many runs it wrote and the ids of those it could not use. */
export async function importRuns({ source, paths, out, outcome }: ImportRequest) {
  const summary = { imported: 0, no_outcome: [] as string[], no_steps: [] as string[] };
  async function* generateLines() {
    for (const path of paths) {
      for await (const run of IMPORTERS[source](path)) {
        const success = run.success ?? (outcome && outcome === 'success');
        const record = success === undefined ? undefined : toRunRecord({ ...run, success });
        if (!record?.steps.length) {
          summary[record ? 'no_steps' : 'no_outcome'].push(run.id);
          continue;
        }
        summary.imported++;
        yield `${JSON.stringify(record)}\n`;
      }
    }
    if (summary.imported) return;
    const hint = summary.no_outcome.length
      ? `: ${summary.no_outcome.length} record no outcome, which --outcome can give`
      : '';
    throw new InputError(`Found no ${source} run with steps and an outcome in ${paths.join(', ')}${hint}`);
  }
  await writeFileAtomically(out, generateLines());
  return summary;
}
