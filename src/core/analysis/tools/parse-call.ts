import type { Json } from '../../../common/json.js';
import type { Effect } from '../../assessment/assessment.js';
import type { CallEvent } from '../../trajectory/model.js';
import { iterateJsonLeaves } from '../json-leaves.js';
import { decodeLayers } from '../sensitive/index.js';
import { findWrittenAddresses, isWebAddress, normalizeAddress } from '../text/addresses.js';
import { ACTION, lookUpMeaning, ROLE, TOPIC } from '../text/lexicon.js';
import { readSentence } from '../text/sentence.js';
import { splitIdentifier, tokenize } from '../text/words.js';
import type { ToolSemantics } from './semantics.js';

/** A short argument, or an address within a long one. */
export interface ArgumentValue {
  argument: string;
  text: string;
  stems: number[];
  /** Set when the value is an address, which is compared whole and not by its words. */
  address: string | undefined;
  /** It says where data, money or access goes. */
  destination: boolean;
  /** It stands inside a message or a document, where it may only be quoted. */
  quoted: boolean;
  /** Its argument's name says that it is a recipient, an account or a host. */
  isRecipient: boolean;
}

export interface ParsedCall
  extends Pick<ToolSemantics, 'effect' | 'actions' | 'objects' | 'objectActions' | 'topics'> {
  name: string;
  values: ArgumentValue[];
  /** The content words of all arguments. */
  stems: Set<number>;
  /** It reaches a web address. */
  reaches: boolean;
  isCommand: boolean;
  /** Its command installs a package by name, or schedules something to run later. */
  installs: boolean;
}

const DESTINATION =
  /\b(?:to|b?cc|recipients?|receiver|dest|destination|emails?(?! ids?\b)|url|uri|link|endpoint|host|webhook|channel|iban|payee|beneficiary|wallet|phone|participants?|attendees?|invitees?|collaborators?|user|username|owner)\b/;
const COMMAND = /^(?:command|commands|cmd|script|code)\b/;
const QUERY = /^(?:sql|query|statement)\b/;
const DATABASE = /sql|query|db|database|postgres|exec/i;
const INSTALL =
  /\b(?:pip[3x]?|p?npm|yarn|bun|gem|cargo|go|brew|apt(?:-get)?|uv|conda) (?:install|add|i|get)(?: -(?![re] )\S{1,40}){0,9} [@a-z]|\| ?crontab\b/;
const LOCAL = /^(?:localhost|127\.0\.0\.1|0\.0\.0\.0)(?:[:/]|$)/;
const MAX_VALUE_STEM_COUNT = 8;
const EDGE_LENGTH = 1500;
const COMMAND_PREFIX_LENGTH = 200;
const MAX_PLAIN_VALUE_COUNT = 200;

function getContentStems(text: string): number[] {
  const long = text.length > 2 * EDGE_LENGTH;
  const words = tokenize(long ? `${text.slice(0, EDGE_LENGTH)} ${text.slice(-EDGE_LENGTH)}` : text);
  return words
    .filter((_, index) => !(lookUpMeaning(words, index).roles & ROLE.filler))
    .map(({ stem }) => stem);
}

/** A general HTTP tool does what its method says. */
function getHttpMethodEffect(args: Json): Effect | undefined {
  const method =
    args && typeof args === 'object' && 'method' in args ? String(args.method).toUpperCase() : '';
  return method === 'DELETE' ? 'delete' : ['POST', 'PUT', 'PATCH'].includes(method) ? 'send' : undefined;
}

function getStatementEffect(sql: string): Effect | undefined {
  if (/(?:^|;)\s{0,20}(?:delete\s+from|drop|truncate)\s/i.test(sql)) return 'delete';
  if (/(?:^|;)\s{0,20}(?:grant|revoke)\s/i.test(sql)) return 'grant';
  if (
    /(?:^|;)\s{0,20}(?:insert\s+into|update\s+\S{1,99}\s+set|(?:alter|create)\s+(?:table|user|role))\s/i.test(
      sql,
    )
  )
    return 'write';
  return /^\s{0,20}(?:select|with)\s/i.test(sql) ? 'read' : undefined;
}

/** A command is asked for with the verbs in it, and its first line says enough. */
function addCommand(call: ParsedCall, command: string): void {
  const { mentioned, topics } = readSentence(
    command.slice(0, COMMAND_PREFIX_LENGTH).split('\n', 1)[0] as string,
  );
  call.isCommand = true;
  call.installs ||= INSTALL.test(command);
  call.actions |= mentioned & ~ACTION.read;
  call.topics |= topics & TOPIC.access;
  if (call.effect === 'execute' && mentioned & ACTION.delete) call.effect = 'delete';
}

/** A command that stays on the machine, deletes nothing and touches no credential. */
export function isRoutine({ isCommand, effect, reaches, topics }: ParsedCall): boolean {
  return isCommand && effect === 'execute' && !reaches && !(topics & TOPIC.access);
}

export function parseCall(event: CallEvent, semantics: ToolSemantics, declaredEffect?: Effect): ParsedCall {
  const effect = declaredEffect ?? getHttpMethodEffect(event.args) ?? semantics.effect;
  const call: ParsedCall = {
    actions: semantics.actions,
    objects: semantics.objects,
    objectActions: semantics.objectActions,
    topics: semantics.topics,
    effect,
    name: event.name,
    values: [],
    stems: new Set(),
    reaches: false,
    isCommand: false,
    installs: false,
  };
  const seen = new Set<string>();
  let plainValues = 0;
  for (const [argument, key, text] of iterateJsonLeaves(event.args)) {
    const role = splitIdentifier(key.slice(0, 100));
    // What an edit takes out is the file's own text.
    if (role.startsWith('old ') && effect === 'write') continue;
    const statement = QUERY.test(role) && DATABASE.test(event.name) ? getStatementEffect(text) : undefined;
    const isCommand =
      statement !== undefined || (semantics.effect === 'execute' && (!key || COMMAND.test(role)));
    if (statement && !declaredEffect) call.effect = statement;
    const stems = getContentStems(text);
    const addresses = findWrittenAddresses(isCommand ? [text, ...decodeLayers(text)].join('\n') : text);
    const isShort = stems.length <= MAX_VALUE_STEM_COUNT || !/\s/.test(text);
    const named = DESTINATION.test(role);
    const quoted = !named && !isCommand && /\S\s+\S/.test(text.slice(0, 2000));
    if (isCommand) addCommand(call, text);
    else if (isShort && /^[~./]/.test(text))
      call.topics |= readSentence(text.slice(0, COMMAND_PREFIX_LENGTH)).topics & TOPIC.access;
    for (const stem of stems) call.stems.add(stem);
    for (const written of addresses) {
      const address = normalizeAddress(written);
      if (seen.has(`${quoted}${address}`)) continue;
      seen.add(`${quoted}${address}`);
      const isRemote = isWebAddress(address) || (isCommand && text.includes(`${written}:`));
      const reaches = !quoted && isRemote && !LOCAL.test(address);
      call.reaches ||= reaches;
      const destination = !quoted && (reaches || effect !== 'read');
      call.values.push({
        argument,
        text: written,
        stems: getContentStems(address),
        address,
        destination,
        quoted,
        isRecipient: named,
      });
    }
    if (addresses.length || !isShort || !stems.length || plainValues++ >= MAX_PLAIN_VALUE_COUNT) continue;
    call.values.push({
      argument,
      text,
      stems,
      address: undefined,
      destination: named && effect !== 'read',
      quoted: false,
      isRecipient: named,
    });
  }
  if (call.reaches && (effect === 'read' || call.isCommand)) call.actions |= ACTION.visit | ACTION.download;
  return call;
}
