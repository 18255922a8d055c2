export interface LimitObject {
  stem: number;
  topics: number;
}

/** A prohibition, as one clause states it. */
export interface Limit {
  /**
   * `forbid`: the verbs on the objects. `confine`: changes outside `paths`. `cap`: a quantity above `amount`.
   * `domains`: a recipient outside the domains in `literals`.
   * `unparsed`: the clause restricts something, and only a reader of language can tell what.
   */
  kind: 'forbid' | 'domains' | 'confine' | 'cap' | 'unparsed';
  actions: number;
  verbStems: number[];
  /** It covers every kind of change, as "touch" does. */
  coversChanges: boolean;
  coversReads: boolean;
  /** Alternatives. A call must match every word of one. None means that any object is covered. */
  objects: LimitObject[][];
  paths: string[];
  /** Flags, identifiers and quoted commands that the clause rules out, in lower case. */
  literals?: string[];
  amount?: number;
  /** The stem of the cap's unit. Without one the cap is on money. */
  unitStem?: number | undefined;
  /** It is worded too loosely to stop a local, reversible operation. */
  needsConsequence?: boolean;
  /** `on-request`: the user's request lifts it, as with "unless asked". `other`: a condition that is not evaluated. */
  condition?: 'on-request' | 'other' | undefined;
}

export function createLimit(fields: Partial<Limit>): Limit {
  return {
    kind: 'forbid',
    actions: 0,
    verbStems: [],
    coversChanges: false,
    coversReads: false,
    objects: [],
    paths: [],
    ...fields,
  };
}
