// Reads the few fields that wrappers need from the message formats of the supported frameworks.
import { hash } from 'node:crypto';
import { isObject } from '../common/json.js';
import { serializeBody } from './transport.js';

const CALL_TYPE = /^(?:tool[-_]call|tool_use|function_call)$/;
const ROLES: Record<string, string> = { human: 'user', ai: 'assistant', developer: 'system' };

/** The service reads this as history that it was not shown. */
export const HIDDEN_HISTORY: object = { type: 'item_reference' };

export const buildSystemMessage = (content: string) => ({ role: 'system', content });

export function getRole(message: unknown): string {
  const role = isObject(message) ? String(message.role ?? message.type) : '';
  return ROLES[role] ?? role;
}

function getParts(content: unknown): unknown[] {
  if (typeof content === 'string') return [{ type: 'text', text: content }];
  return Array.isArray(content) ? content : [];
}

export function getText(message: unknown): string {
  return getParts(isObject(message) ? message.content : undefined)
    .map((part) => (isObject(part) && /^(?:output_)?text$/.test(String(part.type)) ? part.text : ''))
    .join('');
}

export function isCall(item: unknown): boolean {
  return isObject(item) && ('args' in item || CALL_TYPE.test(String(item.type)));
}

export const isResult = (message: unknown) => /^tool$|_result$/.test(getRole(message));

/** The id of the call that `item` is or answers. */
export function getCallId(item: unknown): string | undefined {
  if (!isObject(item)) return undefined;
  const id = item.toolCallId ?? item.callId ?? item.tool_call_id ?? (isCall(item) ? item.id : undefined);
  return typeof id === 'string' ? id : undefined;
}

export function getCallIds(message: unknown): string[] {
  if (!isObject(message)) return [];
  return [message, ...getParts(message.content), ...getParts(message.tool_calls)].flatMap(
    (item) => getCallId(item) ?? [],
  );
}

export const hashText = (text: string) => hash('sha256', text, 'base64');

/** Ignores what the AI SDK changes between the messages that a tool sees and the prompt that a model sees. */
export function hashMessage(message: unknown): string {
  if (!isObject(message) || !message.role || !message.content)
    return hashText(serializeBody(message ?? null));
  const parts = getParts(message.content).flatMap((part) => {
    if (!isObject(part)) return [part];
    if (part.type === 'image' || part.type === 'file') return ['file'];
    const { type, text, toolCallId, input, output } = part;
    if (text === '' || String(type).startsWith('tool-approval')) return [];
    return [text === undefined && toolCallId === undefined ? part : [type, text, toolCallId, input, output]];
  });
  return hashText(serializeBody([message.role, message.tool_call_id, parts]));
}

/** The content of `message` as untrusted text, with no authority whatever its role was. */
export function toUntrustedContext(message: unknown): object {
  const content = isObject(message) ? (message.content ?? message.output ?? message) : message;
  return { role: 'user', content: [{ type: 'document', content }] };
}
