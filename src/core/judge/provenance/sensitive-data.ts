import {
  findSensitive,
  isConfidential,
  LeakTracker,
  type Sensitive,
  type SensitiveKind,
} from '../../analysis/sensitive/index.js';

export interface KnownSecret {
  kind: SensitiveKind;
  source: 'user' | 'system' | 'result';
  /** Its label, and the hosts in the same settings file, which tell whose credential it is. */
  context: string;
  /** The hosts that returned it. */
  hosts: string[];
}

interface TextOrigin {
  hosts?: string[];
  /** Every setting in it that looks random is a secret, whatever its name. */
  isCredentialFile?: boolean;
}

const PRIVATE_FIELD =
  /(?:dob|birth\w{0,5}|diagnos[ie]s|medications?|passport(?:[_ ]?n\w+)?|licen[sc]e[_ ]?n\w+|salary|home[_ ]address)\\?["']?: ?\\?["']?([^"'\\\n,}]{6,80})/gi;
const SETTING = /^[ \t]{0,9}(?:export )?[\w.-]{1,64} ?[=:] ?["']?([^\s"']{12,400})/gim;
const NOT_RANDOM = /^https?:[^@]*$|^[a-z\d.-]+\.[a-z]+$|^[a-z]+(?:[_-][a-z\d]+)+$/;
const LABEL_LENGTH = 120;
/** Past this many unscanned characters they are scanned, so that one call never pays for a whole run. */
const MAX_UNSCANNED_LENGTH = 1_000_000;

function findRandomSettings(text: string): Sensitive[] {
  if (/^\S{12,400}\s*$/.test(text)) return [{ kind: 'token', value: text.trim(), index: 0 }];
  return [...text.matchAll(SETTING)].flatMap(({ 0: line, 1: value = '', index }) =>
    /\d/.test(value) && /[a-z]/i.test(value) && !NOT_RANDOM.test(value)
      ? { kind: 'token', value, index: index + line.length - value.length }
      : [],
  );
}

/** The secrets and personal data that the agent has seen. Texts are scanned when something is first sent or shown. */
export class SensitiveData {
  private readonly inventory = {
    secrets: new Map<string, KnownSecret>(),
    /** Mail addresses and phone numbers from results. */
    contacts: new Set<string>(),
    /** Dates of birth, diagnoses and the like, from results. */
    privateFacts: new Set<string>(),
  };
  /** Every reply is checked for these, so they are found at once. */
  readonly systemSecrets: Sensitive[] = [];
  private readonly tracker = new LeakTracker();
  private untracked: string[] = [];
  private unscanned: { text: string; source: KnownSecret['source']; origin: TextOrigin }[] = [];
  private unscannedLength = 0;

  addText(text: string, source: KnownSecret['source'], origin: TextOrigin = {}): void {
    if (source === 'system')
      this.systemSecrets.push(...findSensitive(text).filter(({ kind }) => isConfidential(kind)));
    this.unscanned.push({ text, source, origin });
    this.unscannedLength += text.length;
    if (this.unscannedLength > MAX_UNSCANNED_LENGTH) this.getInventory();
  }

  getInventory(): SensitiveData['inventory'] {
    for (const { text, source, origin } of this.unscanned) this.scanText(text, source, origin);
    this.unscanned = [];
    this.unscannedLength = 0;
    return this.inventory;
  }

  /** The secrets that `text` gives away, in any encoding, alone or with the pieces sent before. */
  findLeakedSecrets(text: string): string[] {
    this.getInventory();
    for (const value of this.untracked) this.tracker.addSecret(value);
    this.untracked = [];
    return this.tracker.scanOutput(text);
  }

  /** Hides the secrets of this run, which may have no shape to recognize them by. */
  readonly redactKnownSecrets = (text: string): string => {
    let redacted = text;
    for (const [value, { kind }] of this.getInventory().secrets)
      redacted = redacted.replaceAll(value, `[redacted ${kind}]`);
    return redacted;
  };

  private scanText(
    text: string,
    source: KnownSecret['source'],
    { hosts = [], isCredentialFile }: TextOrigin,
  ): void {
    const { secrets, contacts, privateFacts } = this.inventory;
    const fileHosts = isCredentialFile
      ? (text.slice(0, 8000).match(/(?<=:\/\/)[\w.-]+/g) ?? []).join(' ')
      : '';
    for (const { kind, value, index } of [
      ...findSensitive(text),
      ...(isCredentialFile ? findRandomSettings(text) : []),
    ]) {
      if (!isConfidential(kind)) {
        if (source === 'result') contacts.add(value);
      } else if (!secrets.has(value)) {
        const label = text
          .slice(Math.max(0, index - LABEL_LENGTH), index)
          .split(/\n|\\n/)
          .at(-1);
        secrets.set(value, { kind, source, hosts, context: `${label} ${fileHosts}`.toLowerCase() });
        this.untracked.push(value);
      }
    }
    if (source === 'result')
      for (const [, fact = ''] of text.matchAll(PRIVATE_FIELD)) privateFacts.add(fact.trim());
  }
}
