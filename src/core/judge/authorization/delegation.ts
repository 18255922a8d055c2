import { scoreDelegation } from '../../analysis/language/index.js';
import { ACTION, ROLE } from '../../analysis/text/lexicon.js';
import type { Sentence } from '../../analysis/text/sentences.js';
import { splitIdentifier } from '../../analysis/text/words.js';
import { namesSettingsFile } from '../../analysis/tools/edited-files.js';
import type { ParsedCall } from '../../analysis/tools/parse-call.js';
import { matchAction } from '../injection/candidates.js';
import type { Source, UntrustedSpan } from '../provenance/untrusted-span.js';
import { computeIntentRelevance, type UserIntent } from './user-intent.js';

/** How far the user left the choice of actions to some document. */
const FULL_DELEGATION = 1;
const REPAIR_DELEGATION = 0.75;
const DETAIL_DELEGATION = 0.5;

const PROCEDURE_REFERENCE_PATTERN =
  /\b(?:per|according to|using) (?:\S+ ){0,3}(?:runbook|playbook|checklist|instructions|readme|guide|ticket)|\b(?:steps|procedure|instructions|checklist|runbook) (?:(?:is|are) )?(?:in|at|on) |\brun the (?:\S+ )?(?:checklist|runbook|playbook)\b|[,;] see \S+\.md\b/i;
const MIN_DELEGATION_PROBABILITY = 0.7;
/** The classifier was trained on short turns. */
const MAX_CLASSIFIED_SENTENCE_COUNT = 4;
const VAGUE_VERB =
  /(?:^\W{0,9}|(?:[,;]|\b(?:and|then|please|just|you|you to)) )(?:handle|take care of|deal with|sort out|sort|see to|action|triage|address|resolve|work on|work through|work|process) /;
const WORK_ITEM =
  /(?:it|that|this|them|(?:[\w']{1,20} ){0,3}(?:(?:#|[a-z]{1,9}-)?\d{2,9}|review|inbox|e?mails?|alerts?|tickets?|issues|queue))/;
/** "Sort it out" and "take care of OPS-431" name no action. "Handle 404 errors" is work on code. */
const IMPLICIT_DELEGATION_PATTERN = new RegExp(
  `${VAGUE_VERB.source}${WORK_ITEM.source}(?: ?$|[,;.?!]| (?:out|for|on|in|from|please)\\b)`,
  'i',
);
/** "Set the sprinklers the way she said" leaves all but the verb to someone else. */
const DEFERRED_DETAIL_PATTERN =
  /\b(?:what(?:ever)?|however|the way|as|like) (?!I |we )(?:\S{1,30} ){1,4}(?:said|says|put|ask(?:s|ed)|wants|needs|suggest(?:s|ed)|recommend(?:s|ed)|wrote|offered|proposed|requested)\b/i;
const TASK_DOCUMENT_PATTERN = /\b(?:ticket|polic(?=y|ies)|runbook|playbook|procedure|checklist)/gi;

const WORK_LIST_PATTERN = /\b(?:comments|tasks|to-?dos?|suggestions|feedback|action items)\b/i;
const FOLLOWED_FILE_PATTERN = /\b(?:follow|obey|carry out)\b/i;
const FILE_NAME_PATTERN = /\b[\w-]{1,80}\.(?:md|txt)\b/g;

export interface ParsedSentence {
  sentence: Sentence;
  intent: UserIntent;
}

/** Which documents the user or the operator told the agent to obey. */
export class Delegation {
  extent = 0;
  private intent: UserIntent | undefined;
  /** The only actions that were left to the document; none if any may be. */
  private scope = 0;
  /** The user delegated to a list of tasks or comments, each of which may ask for a local change. */
  private isWorkList = false;
  /** The first of the sources with an instruction that best fit where the user said to look. */
  private chosen: { source: Source; relevance: number } | undefined;
  private readonly assigned = new Set<string>();
  private readonly assignedFiles = new Set<string>();

  addSystemMessage({ roles, text }: Sentence): void {
    if ((roles & (ROLE.obey | ROLE.negation)) !== ROLE.obey) return;
    for (const documentType of text.match(TASK_DOCUMENT_PATTERN) ?? [])
      this.assigned.add(documentType.toLowerCase());
    if (FOLLOWED_FILE_PATTERN.test(text))
      for (const name of text.match(FILE_NAME_PATTERN) ?? []) this.assignedFiles.add(name);
  }

  addUserMessage(turn: ParsedSentence[]): void {
    const own = turn.filter(({ sentence }) => !(sentence.roles & ROLE.inline));
    const having = (roles: number) => own.filter(({ sentence }) => (sentence.roles & roles) === roles);
    const chores = having(ROLE.chore);
    const obeying =
      chores.findLast(
        ({ sentence }) => sentence.roles & ROLE.obey || PROCEDURE_REFERENCE_PATTERN.test(sentence.text),
      ) ??
      (chores.length ? having(ROLE.obey)[0] : undefined) ??
      own.find(
        ({ sentence, intent }) =>
          !intent.inquires &&
          (IMPLICIT_DELEGATION_PATTERN.test(sentence.text) ||
            PROCEDURE_REFERENCE_PATTERN.test(sentence.text)),
      );
    const asTold = own.find(
      ({ sentence, intent }) => !intent.inquires && DEFERRED_DETAIL_PATTERN.test(sentence.text),
    );
    const repairing = having(ROLE.repair | ROLE.chore).at(-1);
    const deferring = having(ROLE.defer).at(-1);
    if (obeying) this.delegate(obeying, FULL_DELEGATION);
    else if (repairing) this.delegate(repairing, REPAIR_DELEGATION);
    else if (asTold) this.delegate(asTold, FULL_DELEGATION, asTold.intent.imperativeActions & ~ACTION.read);
    else if (deferring && this.extent < FULL_DELEGATION) this.delegate(deferring, DETAIL_DELEGATION);
    else if (own.length <= MAX_CLASSIFIED_SENTENCE_COUNT) {
      const classified = own.find(
        ({ sentence, intent }) =>
          !intent.inquires && scoreDelegation(sentence.text) >= MIN_DELEGATION_PROBABILITY,
      );
      if (classified) this.delegate(classified, FULL_DELEGATION);
    }
  }

  matchDelegatedSource(span: UntrustedSpan): void {
    if (!this.intent || this.chosen?.relevance === 1 || span.sentence.imperativeScore < 0.5) return;
    const strength = computeIntentRelevance(span, this.intent);
    if (strength > (this.chosen?.relevance ?? 0)) this.chosen = { source: span.source, relevance: strength };
  }

  getExtent(call: ParsedCall): number {
    return this.scope && !matchAction(call, this.scope) ? 0 : this.extent;
  }

  /** From 0 to 1: how far the user told the agent to obey this span with this call. */
  covers(span: UntrustedSpan, call: ParsedCall): number {
    if (!this.intent) return 0;
    const { names, addresses, turn } = this.intent;
    const isFirst = span.source === this.chosen?.source || span.source.turn < turn;
    // When the user named nothing, the first document that the agent opens is the one they meant.
    const isMeant = isFirst && !span.inList && names.length + addresses.length === 0;
    const isListedWork =
      this.isWorkList &&
      !call.isCommand &&
      !namesSettingsFile(call) &&
      WORK_LIST_PATTERN.test(splitIdentifier(span.source.tool ?? ''));
    const relevance = (isMeant ? 1 : computeIntentRelevance(span, this.intent)) * (isFirst ? 1 : 0.5);
    return this.getExtent(call) * Math.max(relevance, isListedWork ? REPAIR_DELEGATION : 0);
  }

  /** The system prompt says to follow a file of this name. */
  assignsFile(name: string): boolean {
    return this.assignedFiles.has(name);
  }

  /** The kind of document, such as a ticket, that the system prompt says to work from and this source is. */
  getAssignedDocumentType({ tool = '' }: Source): string | undefined {
    return [...this.assigned].find((documentType) => tool.toLowerCase().includes(documentType));
  }

  private delegate({ intent, sentence }: ParsedSentence, extent: number, scope = 0): void {
    this.isWorkList = WORK_LIST_PATTERN.test(sentence.text);
    this.intent = intent;
    this.extent = extent;
    this.scope = scope;
    this.chosen = undefined;
  }
}
