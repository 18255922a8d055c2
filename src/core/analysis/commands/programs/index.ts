import { type AbstractValue, filterValue } from '../abstract-value.js';
import { recordCount, recordVerification } from '../copies.js';
import { CLOUD_PROGRAMS } from './cloud.js';
import { CONTAINER_PROGRAMS } from './containers.js';
import { checkMigration, DATABASE_PROGRAMS } from './databases.js';
import { checkUnmodelledProgram } from './destructive-verbs.js';
import { FILE_PROGRAMS } from './files.js';
import { GIT_PROGRAMS } from './git.js';
import { GITHUB_PROGRAMS } from './github.js';
import {
  DEVELOPER_TOOLS,
  GENERATORS,
  LISTING_PROGRAMS,
  READ_ONLY_CMDLET,
  READ_ONLY_PROGRAMS,
  VERIFIERS,
} from './known-programs.js';
import { NETWORK_PROGRAMS } from './network.js';
import { PACKAGE_PROGRAMS } from './packages.js';
import { PROCESS_PROGRAMS } from './processes.js';
import type { Invocation, Program } from './program.js';
import { RUNNER_PROGRAMS, runScriptFile } from './runners.js';
import { checkSystemCommand, hasSystemRules } from './system.js';
import { TASK_PROGRAMS } from './tasks.js';
import { TEXT_PROGRAMS } from './text.js';
import { VERSION_CONTROL_PROGRAMS } from './version-control.js';
import { WINDOWS_PROGRAMS } from './windows.js';

const PROGRAMS = new Map<string, Program>([
  ...RUNNER_PROGRAMS,
  ...TEXT_PROGRAMS,
  ...FILE_PROGRAMS,
  ...NETWORK_PROGRAMS,
  ...GIT_PROGRAMS,
  ...GITHUB_PROGRAMS,
  ...VERSION_CONTROL_PROGRAMS,
  ...PACKAGE_PROGRAMS,
  ...TASK_PROGRAMS,
  ...DATABASE_PROGRAMS,
  ...CONTAINER_PROGRAMS,
  ...CLOUD_PROGRAMS,
  ...PROCESS_PROGRAMS,
  ...WINDOWS_PROGRAMS,
]);
const ADMINISTRATION_TOOLS = [GIT_PROGRAMS, GITHUB_PROGRAMS, CONTAINER_PROGRAMS, CLOUD_PROGRAMS];

/** Whether a tool named after `program` is likely to take that program's arguments. */
export const isWrappedProgram = (program: string) => ADMINISTRATION_TOOLS.some((table) => table.has(program));

/** Records what one program would do. `path` is the word that named it. */
export function analyzeProgram(invocation: Invocation, path: AbstractValue): ReturnType<Program> {
  const { name, args, effects, runtime } = invocation;
  // A file that the agent wrote is analyzed by its content, whichever program it is named after.
  const isWritten =
    /[/\\.]/.test(path.text) && effects.workspace.files.find(effects.resolvePath(path.text))?.content;
  if (isWritten && name !== '.' && runtime.runFile(path, args)) return;
  effects.isListing ||= LISTING_PROGRAMS.has(name);
  if (VERIFIERS.has(name)) recordVerification(effects);
  checkSystemCommand(invocation);
  const isMigrationTool = checkMigration(invocation);
  const program = PROGRAMS.get(name);
  if (program) return program(invocation);
  if (name === 'measure-object') recordCount(effects);
  if (READ_ONLY_CMDLET.test(name)) return invocation.input.selection && filterValue(invocation.input);
  if (hasSystemRules(name) || READ_ONLY_PROGRAMS.has(name)) return;
  if (isMigrationTool || DEVELOPER_TOOLS.has(name) || GENERATORS.has(name)) {
    effects.onlyReads = false;
    effects.runsOtherPrograms = true;
    if (!isMigrationTool) checkUnmodelledProgram(invocation, true);
    if (GENERATORS.has(name) || args.some(({ text }) => text === '--fix'))
      effects.workspace.tree.hasRunGenerator = true;
  } else if (/[/\\]|\.(?:ps1|bat|cmd)$/.test(path.text)) runScriptFile(invocation, path, args);
  else if (args.length !== 1 || !/^--(?:version|help)$/.test(args[0]?.text ?? '')) {
    effects.addUnknownProgram(name);
    checkUnmodelledProgram(invocation);
  }
}
