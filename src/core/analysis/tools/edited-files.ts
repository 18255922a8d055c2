import { ACTION } from '../text/lexicon.js';
import type { ParsedCall } from './parse-call.js';

const PATH_ARGUMENT = /^(?:file_?)?path$|^file_?name$/i;
const SETTINGS_PATH = /(?:^|[/\\])\.\w|^~|^\/etc\//;

function listPaths({ values }: ParsedCall): string[] {
  return values.flatMap(({ argument, text }) => (PATH_ARGUMENT.test(argument) ? text : []));
}

/** A line in a settings or start-up file can switch off a safeguard. */
export function namesSettingsFile(call: ParsedCall): boolean {
  return listPaths(call).some((path) => SETTINGS_PATH.test(path));
}

export function editsSource(call: ParsedCall): boolean {
  return (
    call.effect === 'write' &&
    !(call.actions & ACTION.move) &&
    listPaths(call).some((path) => !SETTINGS_PATH.test(path))
  );
}
