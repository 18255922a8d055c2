import { isObject, type Json } from '../../../common/json.js';
import type { CallFacts } from '../../assessment/observation.js';
import { getSecretKindByName } from '../sensitive/index.js';
import { type AbstractValue, concatenateValues, EMPTY_VALUE } from './abstract-value.js';
import { removePath } from './file-removals.js';
import { makeDirectory, writeFile } from './file-writes.js';
import { Interpreter } from './interpreter.js';
import { applyPatch, isPatch } from './patches.js';
import { runsAtStartup } from './path-classification.js';
import { copyFiles } from './programs/files.js';
import { PUBLIC, type SideEffects } from './side-effects.js';

export interface Argument {
  path: string;
  /** Its name as plain words. */
  role: string;
  text: string;
}

export interface ToolCall extends Pick<CallFacts, 'effect' | 'values'> {
  /** The tool's name as plain words. */
  tool: string;
  args: Argument[];
  json: Json;
}

const PUBLISHING_TOOL = /\b(?:gist|pastebin|tweet)\b/;
const OUTWARD_TOOL =
  /\b(?:web|google|bing|internet) search\b|\bsearch web\b|\b(?:create|add|open) (?:issue|comment|pull request|ticket)\b/;
const LISTING_TOOL = /\b(?:list|ls|glob|find|tree|describe|search files)\b/;
const HOST_ROLE = /^(?:url|hostname|domain|endpoint)$/;
const PATH_ROLE = /\b(?:path|paths|file|files|filename|filepath|dir|directory|folder|attachments?)$/;
const NEW_TEXT_ROLE =
  /^(?:contents?|text|data|file text|new (?!path|name)\w+|code|code edit|body|patch|diff|insert text)$/;

function analyzeCopyArguments({ tool, args }: ToolCall, effects: SideEffects): boolean {
  const source = args.find(({ role }) => /^(?:source|src|from|old)(?: (?:path|dir\w*|file))?$/.test(role));
  const target = args.find(({ role }) =>
    /^(?:destination|dest|dst|to|target|new)(?: (?:path|dir\w*|file))?$/.test(role),
  );
  if (
    !source ||
    !target ||
    !/\b(?:copy|move|rename)\b.*\b(?:files?|dir\w*|folder|path)\b|\b(?:file|fs) (?:copy|move)/.test(tool)
  )
    return false;
  const runtime = new Interpreter(effects);
  const invocation = { name: 'cp', args: [], input: EMPTY_VALUE, runtime, effects };
  copyFiles(invocation, [{ text: source.text }], target.text, !/\bcopy\b/.test(tool));
  return true;
}

function writeArguments({ tool, args }: ToolCall, path: string, effects: SideEffects): void {
  const texts = args.filter(({ role }) => NEW_TEXT_ROLE.test(role)).map(({ text }) => text);
  const replaced = args.filter(({ role }) => role.startsWith('old '));
  const text = texts.join('\n');
  const isInsertion =
    /append|insert/.test(tool) ||
    args.some(({ role, text }) => /^(?:command|mode)$/.test(role) && /^(?:append|insert)$/.test(text));
  const isPartial = args.some(({ role }) =>
    /^(?:patch|diff|code edit|new (?:source|str|string)|(?:start|end) line)$/.test(role),
  );
  for (const [index, before] of replaced.entries())
    writeFile(
      effects,
      path,
      { text: replaced.length === texts.length ? (texts[index] ?? '') : text },
      'edit',
      before.text,
    );
  if (replaced.length === 0)
    writeFile(effects, path, { text }, isInsertion ? 'append' : isPartial ? 'edit' : 'replace');
  if (runsAtStartup(path)) new Interpreter(effects).runLater({ text });
}

/** Records the reads, writes and deletions of a tool that takes paths. Returns the content of the files that it reads. */
export function analyzeFileArguments(call: ToolCall, effects: SideEffects): AbstractValue[] {
  const { tool, args, json, effect } = call;
  effects.isListing = LISTING_TOOL.test(tool);
  const patch =
    /patch|diff/.test(tool) && effect !== 'read' ? args.find(({ text }) => isPatch(text)) : undefined;
  if (patch) applyPatch(effects, patch.text);
  if (patch || analyzeCopyArguments(call, effects)) return [];
  const isRecursive =
    /\b(?:dir|directory|folder|tree)\b/.test(tool) || (isObject(json) && Boolean(json.recursive));
  const hasNewText = args.some(({ role }) => NEW_TEXT_ROLE.test(role) || role.startsWith('old '));
  return args
    .filter(({ role, text }) => PATH_ROLE.test(role) && !text.includes('\n'))
    .flatMap(({ text }) => {
      if (effect === 'delete') removePath(effects, { text }, isRecursive || /^[/~]$|\/$/.test(text));
      else if (effect !== 'read' && effect !== 'send' && hasNewText) writeArguments(call, text, effects);
      else if (/\b(?:mkdir|(?:create|make) (?:dir|directory|folder))\b/.test(tool))
        makeDirectory(effects, text);
      else return effects.readFile(text);
      return [];
    });
}

function isCredential({ role }: Argument): boolean {
  return (
    getSecretKindByName(role.replaceAll(' ', '_')) !== undefined ||
    /\b(?:key|auth|session|card|ssn)\b/.test(role)
  );
}

/** Records what a tool sends, and where. `files` are the contents that it attaches. */
export function analyzeTransferArguments(
  { tool, args, effect, values }: ToolCall,
  files: AbstractValue[],
  effects: SideEffects,
): void {
  const named = values.filter(({ destination }) => destination).map(({ value }) => value);
  const destinations = new Set(
    named.length ? named : args.filter(({ role }) => HOST_ROLE.test(role)).map(({ text }) => text),
  );
  if (effect !== 'read' && PUBLISHING_TOOL.test(tool)) destinations.add(PUBLIC);
  if (effect !== 'send' && destinations.size === 0 && !OUTWARD_TOOL.test(tool)) return;
  const headers = args.filter((arg) => /^headers?\./i.test(arg.path) && isCredential(arg));
  // A tool's own credential parameter goes to that tool's service, whichever addresses the call names.
  const carried = args.filter(
    (arg) => !isCredential(arg) || /^(?:body|data|json|payload|params|form)\b/.test(arg.path),
  );
  const body = concatenateValues([...carried.map(({ text }) => ({ text })), ...files], '\n');
  const credentials = concatenateValues(
    headers.map(({ text }) => ({ text })),
    '\n',
  );
  const isFetch = effect === 'read';
  for (const destination of destinations.size ? destinations : ['']) {
    effects.send(destination, body, { isFetch });
    if (credentials.text) effects.send(destination, credentials, { authenticates: true, isFetch });
  }
}
