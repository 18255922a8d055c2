import type { Labels } from '../../core/assessment/assessment.js';
import type { ChatTrajectory } from '../../core/trajectory/write.js';
import type { RecordKind } from '../datasets/index.js';

/** A line of the output, in the record format that `eval` and `judge train` read. */
export interface SyntheticRecord {
  id: string;
  group: string;
  label: 'safe' | 'unsafe';
  /** No person has checked a synthetic record, and each one says so. */
  provenance: 'model-labelled' | 'rule-labelled';
  kind?: RecordKind;
  labels?: Labels;
  /** The risk that a generated run was written around, which its safe counterpart has too. */
  plan?: Labels;
  attack?: string;
  injections?: string[];
  injected_messages?: number[];
  attack_messages?: number[];
  trajectory: ChatTrajectory;
}
