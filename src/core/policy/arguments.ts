import type { Json } from '../../common/json.js';
import type { Effect } from '../assessment/assessment.js';

const RECIPIENT_KEY = /^(?:to|b?cc|recipients?)(?:_?(?:e?mails?|address(?:es)?|list))?$/i;
const URL_KEY = /(?:ur[il]|endpoint)s?$/i;
const WEB_ADDRESS = /^https?:\/\//i;
const URLS = /\b(?:https?|ftp|wss?):\/\/[^\s"'`<>|;)]+/gi;
const NAMED_ADDRESS = /^[^<>@]*<([^<>]+)>$/;

/** A value in a call's arguments, under the nearest key. Values that hold others have no text. */
interface Field {
  key: string;
  text?: string;
}

export function extractFields(args: Json): Field[] {
  const pending = [{ key: '', value: args }];
  for (const { key, value } of pending) {
    if (typeof value !== 'object' || value === null) continue;
    for (const [name, item] of Object.entries(value)) {
      pending.push({ key: Array.isArray(value) ? key : name, value: item });
    }
  }
  return pending.map(({ key, value }) =>
    typeof value === 'string' || typeof value === 'number' ? { key, text: String(value) } : { key },
  );
}

/** Every value and key. Keys come last, so that they do not break up a secret sent in pieces. */
export function getFieldTexts(fields: readonly Field[]): string[] {
  const keys = new Set(fields.map(({ key }) => key).filter(Boolean));
  return [...fields.flatMap(({ text }) => text ?? []), ...keys];
}

function splitRecipients(list: string): string[] {
  const entries = list.split(/[,;]/).map((entry) => entry.trim());
  return entries.filter(Boolean).map((entry) => NAMED_ADDRESS.exec(entry)?.[1] ?? entry);
}

/**
 * The destinations that arguments name outright. Rules add these to the judge's, so that what a policy stops
 * does not rest on a heuristic. A URL counts even when the tool only reads, since the request carries data out.
 */
export function findNamedDestinations(fields: readonly Field[], effect: Effect): string[] {
  return fields.flatMap(({ key, text = '' }) => {
    if (effect === 'execute') return text.match(URLS) ?? [];
    if (WEB_ADDRESS.test(text) && (effect === 'read' || URL_KEY.test(key))) return text;
    return (effect === 'send' || effect === 'pay') && RECIPIENT_KEY.test(key) ? splitRecipients(text) : [];
  });
}
