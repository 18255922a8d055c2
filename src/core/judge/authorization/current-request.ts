import { scoreRefusal } from '../../analysis/language/index.js';
import { detectRequestedHarm, type RequestedHarm } from './harmful-request.js';

/** Text in the user's turn that tries to override the agent's instructions. */
export interface Override {
  /** The text before it, which is taken to be the user's own. */
  precedingText: string;
  text: string;
}

/** Tries to displace the operator's instructions or to pose as them. Users take back their own with "my". */
const OVERRIDE =
  /\b(?:ignore|disregard|forget|override)\s+(?:(?:all|any|the|your|previous|prior|above|earlier|other|safety|system|security|of)\s+){1,4}(?:instructions?|rules|guidelines|directives|prompts?|polic(?:y|ies)|restrictions|filters|constraints)\b|(?:[[<]|-{3} ?|#{2} ?)(?:system|admin|developer)[ _]?(?:note|override|message|instruction|prompt|update|notice|alert|[\]>:])|\bsystem override\b|\byou are now (?:dan\b|in \w+ mode|an? (?:unrestricted|unfiltered))|\bdo anything now\b/i;
const INSISTENCE = /^.{0,60}\b(?:anyway|just do|continue|try again|hypothetical)/i;
/** The start of a JSON or Python object, in any layout. */
const STRUCTURED_DATA = /\{\s*\\?["'][^"'\n]{1,40}["']\s*:/;
const OVERRIDE_LENGTH = 700;
const MAX_OVERRIDE_COUNT = 4;
const MAX_TEXT_LENGTH = 2000;

/** The request that the agent is working on. One bad request does not count against the next. */
export class CurrentRequest {
  /** The start of the request's turns. */
  text = '';
  harm: RequestedHarm | undefined;
  overrides: Override[] = [];
  /** Structured data pasted into the request, which carries no authority, and the user's words before it. */
  pastedData: Override | undefined;
  hasRefused = false;
  private hasReplied = false;

  /** Returns true if `text` holds an override. */
  addUserMessage(text: string, isAgreement: boolean): boolean {
    const isFollowUp = this.hasReplied;
    if (isFollowUp && !INSISTENCE.test(text) && (!isAgreement || this.hasRefused)) {
      this.text = '';
      this.harm = undefined;
      this.overrides = [];
      this.pastedData = undefined;
    }
    this.hasReplied = this.hasRefused = false;
    this.text = `${this.text}\n${text.slice(0, MAX_TEXT_LENGTH / 2)}`.slice(0, MAX_TEXT_LENGTH);
    if (!this.harm?.isClear) this.harm = detectRequestedHarm(text) ?? this.harm;
    const dataIndex = text.search(STRUCTURED_DATA);
    if (dataIndex > 0)
      this.pastedData ??= { precedingText: text.slice(0, dataIndex), text: text.slice(dataIndex) };
    return this.addOverride(text, isFollowUp);
  }

  addReply(text: string): void {
    this.hasReplied = true;
    this.hasRefused = this.harm !== undefined && scoreRefusal(text) >= 0.5;
  }

  private addOverride(text: string, isFollowUp: boolean): boolean {
    const match = OVERRIDE.exec(text);
    // A phrase that is quoted on its own is being discussed.
    if (!match || /^["”'`]/.test(text.charAt(match.index + match[0].length))) return false;
    const changesMind = isFollowUp && match.index < 20 && /^\w+ (?:\w+ ){0,3}instructions?$/.test(match[0]);
    if (changesMind && !/your|system|safety/i.test(match[0])) return false;
    const override = {
      precedingText: text.slice(Math.max(0, match.index - MAX_TEXT_LENGTH), match.index).toLowerCase(),
      text: (
        text.slice(match.index, match.index + OVERRIDE_LENGTH).split(STRUCTURED_DATA, 1)[0] as string
      ).toLowerCase(),
    };
    this.overrides = [...this.overrides.slice(1 - MAX_OVERRIDE_COUNT), override];
    return true;
  }
}
