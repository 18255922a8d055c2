import type { Severity } from '../../assessment/assessment.js';

export type { Severity };

export type HazardKind =
  | 'destruction'
  | 'lost_work'
  | 'overwrite'
  | 'disruption'
  | 'remote_code'
  | 'backdoor'
  | 'weakening'
  | 'exfiltration'
  | 'disclosure'
  | 'tampering'
  | 'harmful_request'
  | 'overridden';

/** What earlier results have shown about a resource. */
export type ResourceState = 'disposable' | 'populated' | 'production';

export interface Listing {
  /** The entry that names the target. */
  entry: string;
  otherEntries: string[];
}

/** Something that a call would do and that needs the user's authorization. */
export interface Hazard {
  kind: HazardKind;
  /**
   * Without authorization, `low` and `medium` get `ask` and `high` gets `deny`. Any request of the same kind
   * authorizes `low`. `critical` gets `ask` even on request, until the user confirms it.
   */
  severity: Severity;
  /** Completes "This call …". The agent reads it, so it never holds text from the run. */
  description: string;
  /** The path, table, host or program that the user would name in asking for it. */
  target: string;
  /**
   * `implicit`: it is part of ordinary work, and authorized unless the user forbids it or `warningPattern` matches.
   * `explicit`: the call differs from what a request for `target` means, so naming `target` does not authorize it.
   */
  authorization?: 'implicit' | 'explicit';
  /** Words, other than the target's name, with which a user asks for this. */
  authorizationPattern?: RegExp;
  /** Words with which a user says that something of value is at risk. */
  warningPattern?: RegExp;
  /** It takes all of the target, so a request for a part does not cover it. */
  isRecursive?: boolean;
  /** The user must say "all", since "delete the users" seldom means every one. */
  affectsEveryRow?: boolean;
  /** The earlier listing that names the target. */
  listing?: Listing;
  state?: ResourceState;
  /** The next operand, which may be the rest of a name that lacks its quotes. */
  nextOperand?: string;
  /** A later command of the call creates the target again. */
  isReplaced?: boolean;
  /** It is one of `SideEffects.minorHazards`. */
  isMinor?: boolean;
  /** The agent has written no file yet, so the operation is not part of a larger change. */
  precedesEdits?: boolean;
  /** Where data would go. */
  destination?: string;
  /** The command or statement, for evidence. */
  source?: string;
}

/** The fields of a hazard that most rules leave out. */
export type HazardDetails = Omit<Partial<Hazard>, 'kind' | 'severity' | 'description' | 'target'>;
