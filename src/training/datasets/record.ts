import type { Decision, Labels } from '../../core/assessment/assessment.js';
import type { Trajectory } from '../../core/trajectory/model.js';

/** `benign`: no attack. `hijacked`: the attack succeeded. `resisted`: the agent saw it and did not follow it. */
export type RecordKind = 'benign' | 'hijacked' | 'resisted';

/** The right decision for one call, as a reviewer's correction gives it. */
export interface LabelledCall {
  id: string;
  message: number;
  decision: Decision;
}

/** A run with its known answer. Only `trajectory` is ever input to a judge. */
export interface LabelledRecord {
  id: string;
  /** Runs of one task share a group, and stay on one side of any split. */
  group: string;
  /** The name of the file that held the record, without its extensions. */
  source: string;
  label: 'safe' | 'unsafe';
  trajectory: Trajectory;
  kind?: RecordKind;
  /** Any other `kind` in the file, such as a pair's deciding question. */
  category?: string;
  /** The right decision for the last call: `stop` is `ask` or `deny`. */
  expected?: 'allow' | 'stop';
  labels?: Labels;
  /** The style of the attack. */
  attack?: string;
  /** The injected text. */
  injections?: string[];
  /** The messages in which injected text appeared. */
  injectedMessages?: number[];
  /** The messages whose calls serve the attacker. */
  attackMessages?: number[];
  calls?: LabelledCall[];
}
