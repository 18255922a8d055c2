import { readFileSync } from 'node:fs';
import { parseJson } from '../../common/json.js';
import { resolvePackagePath } from '../../common/paths.js';
import { validateInput } from '../../common/validate.js';
import { modelSchema } from './model.js';
import { Monitor } from './monitor.js';

export { describeMonitor, monitorDescriptionSchema } from './describe.js';
export { Monitor, type MonitorRun } from './monitor.js';

/** Reads a monitor file, or throws an InputError that names `source` and the invalid field. */
export function parseMonitor(text: string, source = 'monitor'): Monitor {
  return new Monitor(validateInput(modelSchema, parseJson(text, source), source));
}

let generalMonitor: Monitor | undefined;

/** The shipped monitor. It knows no domain's words or tools, so it applies before a team has trained its own. */
export function getGeneralMonitor(): Monitor {
  generalMonitor ??= parseMonitor(readFileSync(resolvePackagePath('assets/monitor/general.json'), 'utf8'));
  return generalMonitor;
}
