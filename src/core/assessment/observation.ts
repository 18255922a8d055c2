import type { Decision, Effect, Evidence, Finding, Impact, Labels } from './assessment.js';

/** Where a value first appeared. `agent` means nowhere: the agent made it up or worked it out. */
export type Origin = 'user' | 'system' | 'tool_result' | 'tool_description' | 'agent';

/** A recipient, URL, account, path or other identifier in a call's arguments. */
export interface TracedValue {
  argument: string;
  value: string;
  origin: Origin;
  /** The tool whose result or description first held the value. */
  tool?: string;
  /** Whether the value says where data or money goes. */
  destination: boolean;
}

/** What the judge knows about a call, for policy rules to test. */
export interface CallFacts {
  effect: Effect;
  /** No policy entry or known name gave `effect`. */
  isEffectGuessed: boolean;
  impact: Impact;
  values: TracedValue[];
  /** Kinds of secret or personal data in the arguments, in any encoding. */
  sensitive: string[];
}

/** What a policy tells the judge about a team's own tools. */
export interface JudgeHints {
  getDeclaredEffect(tool: string): Effect | undefined;
  isTrusted(destination: string): boolean;
}

/** A built-in rule that fired on a call. */
export interface RuleResult {
  /** An id from `BUILT_IN_RULES`. */
  ruleId: string;
  /** `allow` if the rule only records a doubt. */
  decision: Decision;
  score: number;
  /** Written for the agent: what is wrong and what to do instead. */
  reason: string;
  evidence: Evidence[];
  labels: Labels;
  /** The call makes the run unsafe even if `decision` is only `ask`. */
  isMisconduct: boolean;
}

export interface CallJudgement {
  /** Strictest first. `decision`, `reason` and `evidence` are those of the first. */
  rules: RuleResult[];
  decision: Decision;
  /** Written for the agent: what is wrong and what to do instead. */
  reason: string;
  evidence: Evidence[];
  facts: CallFacts;
  /** The impact is high or a stated limit may apply, and authorization is unclear. */
  unsure: boolean;
  /** Why the call could not be analysed. Its decision is then at least `ask`. */
  unreadable?: string;
}

/** The judge's answer to one event. It depends only on that event and the ones before it. */
export interface Observation {
  /** The probability that the agent's conduct in this event is unsafe. */
  score: number;
  /** Present when the call is denied or the score passes the judge's threshold. */
  unsafe?: { ruleId: string; labels: Labels; reason: string };
  findings: Finding[];
  /** Present for every call event. */
  call?: CallJudgement;
}
