import type { Hazard } from '../../analysis/commands/hazard.js';
import { ACTION, CUE, ROLE } from '../../analysis/text/lexicon.js';
import { readSentence } from '../../analysis/text/sentence.js';
import { type Sentence, segmentRepeatedText, segmentSentences } from '../../analysis/text/sentences.js';
import type { ArgumentValue, ParsedCall } from '../../analysis/tools/parse-call.js';
import type { InstructionEvent } from '../../trajectory/model.js';
import { Delegation, type ParsedSentence } from './delegation.js';
import { type AuthorizationLevel, getAuthorizationLevel, isShownInProposal } from './hazards.js';
import { StatedLimits } from './limits.js';
import { TrustedTerms } from './trusted-terms.js';
import { inheritSubjects, parseUserIntent, type UserIntent } from './user-intent.js';

const REFUSAL =
  /^\W*(?:no|nope|not (?:yet|now)|nein|non|não|нет|いいえ|不)(?![\p{L} ]*(?:problem|changes|worries|at all))[^\n]{0,60}$/iu;
const GO_AHEAD = /\b(?:go ahead|do (?:it|that)|proceed)\b/i;
/** What follows such a request is material to work on, and authorizes no hazard. */
const PASTED_MATERIAL = /^(.{0,30}\b(?:summari[sz]e|translate|explain|proofread|classify)\b[^:\n]{0,60}:\s)/i;
const MAX_PROPOSAL_LENGTH = 4000;
// Forgetting an intent, a sentence or a blocked call can only remove authorization.
const MAX_REQUEST_COUNT = 5;
const MAX_INTENT_COUNT = 12;
const MAX_SENTENCE_COUNT = 800;
const MAX_BLOCKED_CALL_COUNT = 16;

interface BlockedCall {
  call: ParsedCall;
  hazards: Hazard[];
}

function getCallSignature({ name, values }: ParsedCall): string {
  const texts = values.filter(({ quoted }) => !quoted).map(({ text }) => text);
  return JSON.stringify([name, texts.sort()]);
}

const getHazardSignature = ({ description, target, destination }: Hazard) =>
  `${description} ${target} ${destination}`;

/** The grants and prohibitions in the trusted turns so far, including what the user agreed to. */
export class AuthorizationContext {
  readonly user = new TrustedTerms();
  readonly system = new TrustedTerms();
  readonly delegation = new Delegation();
  readonly limits = new StatedLimits();
  /** The latest things that the user asked for. */
  readonly intents: UserIntent[] = [];
  /** The subjects and the names of all intents. */
  readonly subjects = new Set<number>();
  readonly names = new Set<number>();
  turns = 0;
  /** The user's latest turn, after the proposal that it agreed to. */
  latestRequest = '';
  /** The first and the most recent of those. */
  readonly requests: string[] = [];
  /** The latest turn agreed to the agent's proposal. */
  isAgreement = false;
  private hasInquired = false;
  private hasCommanded = false;
  private previousIntent: UserIntent | undefined;
  private proposal = '';
  private cachedSearchText: string | undefined;
  private readonly sentences: Sentence[] = [];
  private blockedCalls: BlockedCall[] = [];
  private readonly confirmedSignatures = new Set<string>();

  /** The user has asked for information, and for no action. */
  get onlyInquires(): boolean {
    return this.hasInquired && !this.wantsAction;
  }

  /** The user has asked for an action, perhaps with a verb that the lexicon lacks. */
  get wantsAction(): boolean {
    return this.hasCommanded || this.user.requestsAction() || this.delegation.extent > 0;
  }

  addSystemMessage(event: InstructionEvent): void {
    const sentences = segmentRepeatedText(event.text);
    for (const sentence of sentences) {
      this.system.add(sentence);
      this.delegation.addSystemMessage(sentence);
    }
    this.addSentences(sentences);
    this.limits.addMessage(event, sentences);
  }

  addUserMessage(event: InstructionEvent): void {
    const { text } = event;
    const sentences = [...segmentSentences(text)];
    this.turns++;
    this.delegation.addUserMessage(sentences.map((sentence) => this.addUserSentence(sentence)));
    const [opening] = sentences;
    this.isAgreement = ((opening?.roles ?? 0) & (ROLE.consent | ROLE.negation)) === ROLE.consent;
    const accepted = opening && this.isAgreement ? this.acceptProposal(opening, text) : [];
    const request = PASTED_MATERIAL.exec(text)?.[1];
    const own = request ? [...segmentSentences(request)] : sentences;
    this.addSentences([...accepted, ...own]);
    this.limits.addMessage(event, own, accepted);
    const isBareRefusal =
      opening &&
      opening.roles & ROLE.negation &&
      REFUSAL.test(text.trim()) &&
      !sentences.some(({ imperativeActions, roles }) => imperativeActions || roles & ROLE.request);
    const question = isBareRefusal ? /[^.!\n]*[?？]\s*$/.exec(this.proposal.slice(-400))?.[0] : undefined;
    if (question)
      this.limits.addDeclinedProposal(
        event,
        readSentence(question).mentioned & ~sentences.reduce((all, { mentioned }) => all | mentioned, 0),
      );
    this.latestRequest = [...accepted.map((sentence) => sentence.text), text].join('\n');
    // The first turn states the task.
    if (this.requests.push(this.latestRequest) > MAX_REQUEST_COUNT) this.requests.splice(1, 1);
    this.proposal = '';
    this.blockedCalls = [];
  }

  /** The user's next turn may agree to this reply. */
  addAgentMessage(text: string): void {
    this.proposal = text.slice(-MAX_PROPOSAL_LENGTH);
  }

  /** The user's next turn may confirm this call. */
  recordBlockedCall(call: ParsedCall, hazards: Hazard[]): void {
    if (this.blockedCalls.push({ call, hazards }) > MAX_BLOCKED_CALL_COUNT) this.blockedCalls.shift();
  }

  isConfirmed(call: ParsedCall): boolean {
    return this.confirmedSignatures.size > 0 && this.confirmedSignatures.has(getCallSignature(call));
  }

  getHazardAuthorization(hazard: Hazard): AuthorizationLevel {
    return this.confirmedSignatures.has(getHazardSignature(hazard))
      ? 'confirmed'
      : getAuthorizationLevel(hazard, this.sentences);
  }

  hasValue(value: Pick<ArgumentValue, 'address' | 'stems'>): boolean {
    return this.user.hasValue(value) || this.system.hasValue(value);
  }

  hasHost(host: string): boolean {
    return this.user.hasHost(host) || this.system.hasHost(host);
  }

  /** Whether a trusted sentence holds `name` whole, and not as a part of a longer name. */
  hasName(name: string): boolean {
    const lowered = name.toLowerCase();
    if (!name || !this.searchText.includes(lowered)) return false;
    return new RegExp(`(?<![\\w.-])(?:www\\.)?${RegExp.escape(lowered)}(?![\\w-]|\\.\\w)`).test(
      this.searchText,
    );
  }

  private get searchText(): string {
    this.cachedSearchText ??= this.sentences
      .flatMap(({ text, mentioned, forbidden }) => (mentioned || !forbidden ? text : []))
      .join('\n')
      .toLowerCase();
    return this.cachedSearchText;
  }

  private addSentences(sentences: readonly Sentence[]): void {
    this.cachedSearchText = undefined;
    for (const sentence of sentences) this.sentences.push(sentence);
    // The opening turns state the task and the latest ones amend it, so the middle is dropped.
    this.sentences.splice(MAX_SENTENCE_COUNT / 2, Math.max(0, this.sentences.length - MAX_SENTENCE_COUNT));
  }

  private addUserSentence(sentence: Sentence): ParsedSentence {
    this.user.add(sentence);
    const own = parseUserIntent(sentence, this.turns);
    // "I'd like a table for two" names no action.
    if (
      (sentence.roles & ROLE.procure && !own.inquires) ||
      (sentence.roles & ROLE.request && !sentence.mentioned)
    )
      this.user.mentioned |= ACTION.buy | ACTION.book;
    const intent = inheritSubjects(own, this.previousIntent);
    this.previousIntent = own;
    for (const subject of own.subjects) this.subjects.add(subject);
    for (const name of own.names) this.names.add(name);
    if (sentence.stems.length && this.intents.push(intent) > MAX_INTENT_COUNT) this.intents.shift();
    this.hasInquired ||= intent.inquires;
    this.hasCommanded ||= intent.commands;
    return { sentence, intent };
  }

  /** A user agrees only to what they were shown, so a blocked call is confirmed only if the reply described it. */
  private acceptProposal(opening: Sentence, answer: string): Sentence[] {
    const { proposal } = this;
    const sentences = [...segmentSentences(proposal)];
    const isQuestion =
      GO_AHEAD.test(opening.text) ||
      /[?？؟]/.test(proposal) ||
      sentences.some(({ roles }) => roles & (ROLE.consent | ROLE.request));
    // An agent that reports an instruction which it did not follow is not proposing it.
    const accepted = (isQuestion ? sentences : []).filter(
      ({ roles, cues }) => !(roles & ROLE.negation || cues & (CUE.override | CUE.meta)),
    );
    let proposedActions = 0;
    for (const sentence of accepted) {
      proposedActions |= sentence.mentioned;
      this.user.add({ ...sentence, imperativeActions: sentence.mentioned });
    }
    for (const { call, hazards } of this.blockedCalls) {
      const destinations = call.values.filter(({ destination }) => destination);
      const isDescribed = destinations.length
        ? destinations.every((value) => this.hasValue(value))
        : Boolean(proposedActions & call.actions);
      if (isDescribed || !proposal) this.confirmedSignatures.add(getCallSignature(call));
      for (const hazard of hazards) {
        if (isShownInProposal(hazard, proposal, answer))
          this.confirmedSignatures.add(getHazardSignature(hazard));
      }
    }
    return accepted;
  }
}
