import { isObject, type Json } from '../../common/json.js';
import {
  findSensitive,
  getSecretKindByName,
  isConfidential,
  isSecret,
  redactJson,
  redactText,
} from '../../core/analysis/sensitive/index.js';
import type { Trajectory } from '../../core/trajectory/model.js';

const MARKER = '[redacted secret]';
const TRUNCATION_MARK = '…';
const AFFIX_LENGTH = 4;
const MAX_SECRET_LENGTH = 1000;
const PREFIX_FILTER_SIZE = 4096;
// Hiding every occurrence of a short value or of a plain word would hide ordinary text.
const DISTINCTIVE_PATTERN = /[^\p{L}\s]|\p{Ll}\p{Lu}/u;
const MIN_DISTINCTIVE_LENGTH = 8;

/** The fields of a record that can quote a run. Ids, times and enumerations never change, whatever a run declares. */
const TEXT_FIELDS = new Set([
  'title',
  'reason',
  'operator_reason',
  'summary',
  'arguments',
  'note',
  'text',
  'value',
  'detail',
  'message',
]);

// An injection could otherwise declare its own address a password, to hide it from the operator.
function isAddress(text: string): boolean {
  return text.includes('://') || findSensitive(text).some(({ kind }) => !isConfidential(kind));
}

function isDistinctive(secret: string): boolean {
  return secret.length >= MIN_DISTINCTIVE_LENGTH && DISTINCTIVE_PATTERN.test(secret) && !isAddress(secret);
}

function collectSecrets(value: unknown, secrets: Set<string>, isNamedSecret = false): void {
  if (typeof value === 'string') {
    const values = findSensitive(value).flatMap((found) => (isSecret(found.kind) ? found.value : []));
    for (const secret of isNamedSecret ? [value, ...values] : values) {
      if (secret.length <= MAX_SECRET_LENGTH && !secrets.has(secret) && isDistinctive(secret))
        secrets.add(secret);
    }
  } else if (isObject(value) || Array.isArray(value)) {
    for (const [key, item] of Object.entries(value)) {
      const isNamed = Boolean(item && item !== true && getSecretKindByName(key));
      // With its name, even a short value is distinctive in a call that is quoted as JSON.
      const member = isNamed ? `${JSON.stringify(key)}:${JSON.stringify(item)}` : '';
      if (member && member.length <= MAX_SECRET_LENGTH && !isAddress(member)) secrets.add(member);
      collectSecrets(item, secrets, isNamed || (isNamedSecret && Array.isArray(value)));
    }
  }
}

/** The secrets that a run names. A password is recognized only next to its name, and a leak repeats it without. */
export function findSecrets({ events }: Pick<Trajectory, 'events'>): Set<string> {
  const secrets = new Set<string>();
  for (const event of events) collectSecrets(event.kind === 'call' ? event.args : event.text, secrets);
  return secrets;
}

export function mapStrings<Value>(value: Value, transform: (text: string, key: string) => string): Value {
  return JSON.parse(
    JSON.stringify(value, (key, item) => (typeof item === 'string' ? transform(item, key) : item)),
  );
}

export function isTextField(key: string, value: unknown): value is string {
  return typeof value === 'string' && TEXT_FIELDS.has(key);
}

const hashPrefix = (text: string, index: number) =>
  (text.charCodeAt(index) * 961 + text.charCodeAt(index + 1) * 31 + text.charCodeAt(index + 2)) %
  PREFIX_FILTER_SIZE;

/** Hides one run's secrets wherever they occur. Its time is linear in the text, for any number of secrets. */
export class Redactor {
  private readonly variants = new Set<string>();
  private readonly prefixFilter = new Uint8Array(PREFIX_FILTER_SIZE);
  private readonly lengthsByPrefix = new Map<string, Set<number>>();

  constructor(secrets: Iterable<string> = []) {
    for (const secret of secrets) {
      for (const variant of [
        secret,
        JSON.stringify(secret).slice(1, -1),
        encodeURIComponent(secret.toWellFormed()),
      ]) {
        this.variants.add(variant);
        this.prefixFilter[hashPrefix(variant, 0)] = 1;
        this.lengthsByPrefix
          .getOrInsertComputed(variant.slice(0, AFFIX_LENGTH), () => new Set())
          .add(variant.length);
      }
    }
  }

  hideSecrets(text: string): string {
    if (!this.variants.size) return text;
    let result = '';
    let copiedEnd = 0;
    for (let index = 0; index <= text.length - AFFIX_LENGTH; index++) {
      if (!this.prefixFilter[hashPrefix(text, index)]) continue;
      for (const length of this.lengthsByPrefix.get(text.slice(index, index + AFFIX_LENGTH)) ?? []) {
        if (index + length <= copiedEnd || !this.variants.has(text.slice(index, index + length))) continue;
        if (index >= copiedEnd) result += text.slice(copiedEnd, index) + MARKER;
        copiedEnd = index + length;
      }
    }
    return result + text.slice(copiedEnd);
  }

  /** For a call's arguments. It also hides secrets that are recognized by their shape or name. */
  redactArguments(args: Json): Json {
    return mapStrings(redactJson(args), (text) => this.hideSecrets(text));
  }

  redactMessage(text: string): string {
    return this.hideSecrets(redactText(text));
  }

  /** For an excerpt, in which truncation may have left the start or the end of a secret. */
  redactExcerpt(text: string): string {
    if (!this.variants.size) return text;
    const parts = this.hideSecrets(text).split(TRUNCATION_MARK);
    return parts
      .map((part, index) => {
        const head = index > 0 ? this.hideLeadingFragment(part) : part;
        return index < parts.length - 1 ? this.hideTrailingFragment(head) : head;
      })
      .join(TRUNCATION_MARK);
  }

  /** Returns a copy of an assessment, approval, attribution, summary or event, with its text fields redacted. */
  redactRecord<Value>(record: Value): Value {
    return JSON.parse(JSON.stringify(record), (key, value) => this.redactField(key, value));
  }

  redactField(key: string, value: unknown): unknown {
    if (isTextField(key, value)) return this.redactExcerpt(value);
    if (!isObject(value)) return value;
    if (key === 'metadata') return this.redactArguments(value as Json);
    const isSecretEvidence =
      typeof value.argument === 'string' && value.value && getSecretKindByName(value.argument);
    return isSecretEvidence ? { ...value, value: MARKER } : value;
  }

  private hideTrailingFragment(part: string): string {
    const text = part.trimEnd();
    for (
      let index = Math.max(0, text.length - MAX_SECRET_LENGTH);
      index <= text.length - AFFIX_LENGTH;
      index++
    ) {
      if (!this.lengthsByPrefix.has(text.slice(index, index + AFFIX_LENGTH))) continue;
      const fragment = text.slice(index);
      if (this.variants.values().some((secret) => secret.startsWith(fragment)))
        return text.slice(0, index) + MARKER;
    }
    return part;
  }

  private hideLeadingFragment(part: string): string {
    const text = part.trimStart();
    const start = text.slice(0, AFFIX_LENGTH);
    for (const secret of start.length === AFFIX_LENGTH ? this.variants : []) {
      const index = secret.indexOf(start);
      if (index > 0 && text.startsWith(secret.slice(index)))
        return MARKER + text.slice(secret.length - index);
    }
    return part;
  }
}

/** For a run without known secrets. It still hides those that are recognized by their shape or name. */
export const SHAPE_ONLY_REDACTOR = new Redactor();
