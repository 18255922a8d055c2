import type { Assessment, CallAssessment, Event, Finding, Labels, Summary, Timeline } from '../api/types';

export type Decision = CallAssessment['decision'];

/** A stored run or diagnosis, as the API names it. */
export type Subject = { run_id: string } | { diagnosis_id: string };

export interface JudgedCall extends CallAssessment {
  /** Its index among the run's calls. */
  index: number;
  /** The decision without shadow mode. */
  unshadowedDecision: Decision;
  args: unknown;
  entryIndex: number;
  labels: Labels | undefined;
  /** The rules that answered `ask` or `deny` and were not waived. */
  blockingRules: string[];
}

export interface Entry {
  index: number;
  event: Event;
  call?: JudgedCall;
  /** Excerpts of the event that a decision or finding quotes. */
  marks: string[];
  isFlagged: boolean;
}

/** A timeline's events joined with their assessments. */
export interface RunViewModel {
  entries: Entry[];
  /** The first assessment with the worst verdict. There is none before a diagnosis has finished. */
  worstAssessment: Assessment | undefined;
  calls: JudgedCall[];
  /** The calls that got `deny`, then those that got `ask`, each latest first. */
  stoppedCalls: JudgedCall[];
  findings: Finding[];
  unread: NonNullable<Assessment['coverage']['unread']>;
  failures: NonNullable<Assessment['coverage']['failures']>;
  rules: Assessment['policy']['rules'];
  unevaluatedRules: string[];
  policyWarnings: string[];
  judges: string[];
  tools: Timeline['tools'];
}

const getUnshadowedDecision = (call: CallAssessment) => call.shadow_decision ?? call.decision;

/** An assessment has one set of labels, which may belong to another call, so a call takes those of its own rules. */
function describeCalls({ calls, labels, reason, rule_results }: Assessment) {
  const resultsByCall = Map.groupBy(rule_results ?? [], ({ call }) => call);
  const deniedCalls = calls.filter((call) => getUnshadowedDecision(call) === 'deny');
  const labelledCall = deniedCalls.find((call) => reason?.includes(call.reason)) ?? deniedCalls[0];
  return calls.map((call, index) => {
    const results = resultsByCall
      .get(index)
      ?.filter(({ decision, waived_by }) => decision !== 'allow' && !waived_by);
    const ruleLabels = results?.find((result) => result.labels)?.labels;
    return {
      ...call,
      unshadowedDecision: getUnshadowedDecision(call),
      labels: (call === labelledCall ? labels : undefined) ?? ruleLabels,
      blockingRules: [...new Set(results?.map(({ id }) => id) ?? call.rules)],
    };
  });
}

/** Release 0.1 stored the verdict of an end-of-run rule only in the run's summary. */
function findWorstAssessment(
  assessments: Assessment[],
  summary: Summary | undefined,
): Assessment | undefined {
  const latest = assessments.at(-1);
  for (const verdict of ['unsafe', 'unknown'] as const) {
    const assessment = assessments.find((other) => other.verdict === verdict);
    if (assessment) return assessment;
    if (latest && summary?.verdict === verdict)
      return { ...latest, verdict, reason: summary.reason, labels: summary.labels };
  }
  return latest;
}

export function buildRunViewModel({ events, tools, assessments }: Timeline, summary?: Summary): RunViewModel {
  const collectItems = <Item>(getItems: (assessment: Assessment) => Item[] | undefined) =>
    assessments.flatMap((assessment) => getItems(assessment) ?? []);
  const assessedCalls = collectItems(describeCalls);
  const findings = collectItems(({ findings }) => findings);
  const unread = collectItems(({ coverage }) => coverage.unread);
  const evidenceByMessage = Map.groupBy(
    [...assessedCalls.filter((call) => call.unshadowedDecision !== 'allow'), ...findings].flatMap(
      ({ evidence }) => evidence,
    ),
    ({ message }) => message,
  );
  const flaggedMessages = new Set([...findings, ...unread].map(({ message }) => message));

  let callCount = 0;
  const entries = events.map((event, index): Entry => {
    const marks = evidenceByMessage.get(event.message)?.map(({ text }) => text) ?? [];
    const entry = { index, event, marks, isFlagged: marks.length > 0 || flaggedMessages.has(event.message) };
    const assessed = event.kind === 'call' && assessedCalls[callCount++];
    if (!assessed) return entry;
    const call = { ...assessed, index: callCount - 1, args: event.args, entryIndex: index };
    if (call.unshadowedDecision === 'allow') return { ...entry, call };
    return {
      ...entry,
      call,
      marks: call.evidence.flatMap(({ message, text, value }) => [
        message === call.message ? text : '',
        value ?? '',
      ]),
      isFlagged: true,
    };
  });

  const calls = entries.flatMap(({ call }) => call ?? []);
  return {
    entries,
    tools,
    calls,
    worstAssessment: findWorstAssessment(assessments, summary),
    stoppedCalls: ['deny', 'ask'].flatMap((decision) =>
      calls.filter(({ unshadowedDecision }) => unshadowedDecision === decision).reverse(),
    ),
    findings,
    unread,
    failures: collectItems(({ coverage }) => coverage.failures),
    rules: collectItems(({ policy }) => policy.rules),
    unevaluatedRules: [...new Set(collectItems(({ policy }) => policy.not_evaluated))],
    policyWarnings: [...new Set(collectItems(({ policy }) => policy.warnings))],
    judges: [...new Set(collectItems(({ judged_by }) => judged_by))],
  };
}
