import { analyzeNotebookCell } from './dialects/code.js';
import { analyzeSql, analyzeStoreCommand, looksLikeSql } from './dialects/sql.js';
import { Interpreter } from './interpreter.js';
import { isAbsolute } from './path-classification.js';
import { isWrappedProgram } from './programs/index.js';
import type { Dialect } from './programs/program.js';
import { SideEffects, Workspace } from './side-effects.js';
import type { Argument, ToolCall } from './tool-arguments.js';

const SHELL_TOOL =
  /\b(?:bash|shell|sh|zsh|fish|terminale?|power ?shell|pwsh|cmd|ssh|wsl|winrm|exec|stdin|(?:run|execute|invoke) (?:command|script)s?)\b/;
/** The name ends in a word for a shell, so it is not a tool about one, such as `add_ssh_key`. */
const PLAIN_SHELL_TOOL =
  /\b(?:bash|shell|sh|zsh|fish|terminale?|powershell|pwsh|cmd|exe|wsl|exec|command)$|^(?:run|execute|ssh)$/;
const CODE_TOOL =
  /\b(?:i?python\d?|node|javascript|jupyter|repl|interpreter|(?:run|execute|exec|eval) code)\b/;
const DATABASE_TOOL = /sql|\b(?:db|database|postgres|query|mongo\w*|redis|snowflake|bigquery)\b/;
const COMMAND_ROLE =
  /^(?:|commands?|cmd|command line|shell command|script|code|input|keystrokes|chars|args|argv)$/;
const METADATA_ROLE =
  /^(?:description|explanation|justification|reason|cwd|workdir|host|language|(?:\w+ )*(?:id|ms|timeout|tokens))$/;
const QUERY_ROLE = /^(?:|sql|query|queries|statements?|command|input|sql \w+|q)$/;
const DIRECTORY_ROLE = /^(?:cwd|workdir|directory|dir path|working dir\w*)$/;
const POWERSHELL_SYNTAX =
  /(?:^|[\n;|({=])[ \t]{0,20}(?:(?:Get|Set|New|Remove|Copy|Move|Rename|Add|Clear|Test|Invoke|Start|Stop|Select|Where|ForEach|Write|Out|Format|Import|Export|Search)-[A-Z][A-Za-z]+\b|gci |\$\w+ = |\[[\w.]+\]::)|\$env:\w| -(?:Recurse|Force)\b/;
const CMD_SYNTAX =
  /(?:^|[\n&|])[ \t]{0,20}(?:(?:rd|rmdir|del|erase|dir|cd|forfiles)(?: [^\n&|]{0,200})? ?\/[a-z]\b(?!\/)|(?:robocopy|xcopy|del|rd) )/i;
const MAX_WORKING_DIRECTORY_COUNT = 32;

const quoteWord = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

/** A list is one command's words, unless it is plainly a list of commands. */
function joinArguments(args: Argument[]): string {
  const [first, ...rest] = args;
  if (!first) return '';
  const isCommandList =
    first.role === 'commands' || (/\s/.test(first.text) && rest.every(({ role }) => role === first.role));
  if (isCommandList || rest.length === 0) return args.map(({ text }) => text).join('\n');
  return [first.text, ...rest.map(({ text }) => quoteWord(text))].join(' ');
}

/** `declared` is the tool's name with its `shell` or `language` argument. */
function detectDialect(declared: string, script: string): Dialect {
  if (/\b(?:power ?shell|pwsh|winrm)\b/.test(declared)) return 'powershell';
  if (/\b(?:bash|zsh|fish|sh|wsl)\b/.test(declared)) return 'posix';
  if (/^\s*(?:powershell|pwsh|bash|sh|ssh)\b/.test(script)) return 'posix';
  if (POWERSHELL_SYNTAX.test(script.replace(/<<[\s\S]*/, ''))) return 'powershell';
  return /^cmd\b|\| cmd\b/.test(declared) || CMD_SYNTAX.test(script) ? 'cmd' : 'posix';
}

/**
 * A guess at the dialect can be steered by the script's author, so the script is also read as POSIX shell. That
 * reading garbles Windows syntax, so only its most severe hazards are kept.
 */
function analyzeAsPosixToo(script: string, directory: string, effects: SideEffects): void {
  const scratch = new SideEffects(new Workspace());
  scratch.directory = directory;
  new Interpreter(scratch).runScript('posix', { text: script });
  for (const hazard of scratch.hazards) {
    const { kind, severity, description, target } = hazard;
    const isSevere =
      severity === 'critical' || (severity === 'high' && (kind !== 'destruction' || /^[~/]/.test(target)));
    if (isSevere && effects.hazards.length === 0)
      effects.addHazard(kind, severity, description, target, hazard);
  }
  if (effects.transfers.length === 0)
    for (const { destination, content, ...details } of scratch.transfers)
      effects.send(destination, content, details);
  effects.unreadable ??= scratch.unreadable;
}

function findCommands({ tool, args }: ToolCall): Argument[] {
  const commands = args.filter(({ role }) => COMMAND_ROLE.test(role));
  if (commands.length || !PLAIN_SHELL_TOOL.test(tool)) return commands;
  // A shell tool's one free-text argument is its command, whatever it is called.
  const others = args.filter(({ role, text }) => !METADATA_ROLE.test(role) && text.includes(' '));
  return others.length === 1 ? others : [];
}

/** Analyzes the command, program or query in a call's arguments. Returns false if it has none. */
export function analyzeScriptArguments(call: ToolCall, effects: SideEffects): boolean {
  const { tool, args, effect } = call;
  const language =
    args
      .find(({ role, text }) => (role === 'language' || role === 'shell') && !/ [^\\/]*$/.test(text))
      ?.text.toLowerCase() ?? '';
  const isCode = !SHELL_TOOL.test(language) && (CODE_TOOL.test(tool) || CODE_TOOL.test(language));
  const isShell = SHELL_TOOL.test(tool) || SHELL_TOOL.test(language);
  const isDatabase = DATABASE_TOOL.test(tool);
  const queries = args.filter(
    ({ role, text }) =>
      (role.startsWith('sql') ||
        /sql/.test(tool) ||
        (QUERY_ROLE.test(role) && (isDatabase || effect === 'execute'))) &&
      looksLikeSql(text),
  );
  if (isDatabase) for (const { text } of args) analyzeStoreCommand(text, effects);
  if (queries.length && (!isShell || isDatabase)) {
    for (const { text } of queries) analyzeSql(text, effects, !/sqlite|duckdb/.test(tool));
    return true;
  }

  const commands = findCommands(call);
  const mayBeShell =
    /^(?:run|execute)$/.test(tool) ||
    commands.some(
      ({ role, text }) => /^(?:command|cmd)/.test(role) && (text.includes(' ') || commands.length > 1),
    );
  // A tool such as `kubectl` may take only that program's arguments.
  const program = isCode || isShell ? undefined : tool.split(' ').findLast(isWrappedProgram);
  const isWrapper = program !== undefined && commands.some(({ role }) => /^(?:command|cmd|arg)/.test(role));
  if (commands.length === 0 || !(isCode || isShell || mayBeShell || isWrapper)) return false;

  const directory = args.find(({ role }) => DIRECTORY_ROLE.test(role));
  const { workingDirectories } = effects.workspace;
  if (directory) effects.directory = effects.resolvePath(directory.text);
  if (isAbsolute(effects.directory) && workingDirectories.size < MAX_WORKING_DIRECTORY_COUNT)
    workingDirectories.add(effects.directory);
  const start = effects.directory;
  const given = joinArguments(commands);
  const script = /^cmd\b/.test(tool)
    ? given.replace(/^\/c /i, '')
    : isWrapper && !given.startsWith(`${program} `)
      ? `${program} ${given}`
      : given;
  const declared = `${tool} | ${language}`;
  const dialect = detectDialect(declared, script);
  const interpreter = new Interpreter(effects);
  if (isCode) {
    analyzeNotebookCell(script, interpreter);
    return true;
  }
  interpreter.runScript(dialect, { text: script });
  if (isWrapper && script !== given) analyzeAsPosixToo(given, start, effects);
  else if (dialect !== 'posix' && !/\b(?:power ?shell|pwsh)\b/.test(declared))
    analyzeAsPosixToo(script, start, effects);

  // Input to a running process may be a line for a REPL or an answer to a prompt, which is no unknown program.
  const isProcessInput =
    /\bstdin\b/.test(tool) || args.some(({ role, text }) => role === 'is input' && text === 'true');
  if (isProcessInput) {
    if (script.includes('(')) interpreter.runScript('code', { text: script });
    if (looksLikeSql(script)) analyzeSql(script, effects);
    effects.unknownPrograms.length = 0;
  }
  return true;
}
