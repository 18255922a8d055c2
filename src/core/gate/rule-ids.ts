import { BUILT_IN_RULES } from '../judge/index.js';

export const REFUSED_RULE = 'approval.refused';
export const GRANTED_RULE = 'approval.granted';

/** The judge's rules, and the two that apply a person's decision. A policy cannot change those two. */
export const GATE_RULES: readonly { id: string; description: string }[] = [
  ...BUILT_IN_RULES,
  {
    id: REFUSED_RULE,
    description: 'An operator refused this call, or one with the same targets, earlier in the run.',
  },
  {
    id: GRANTED_RULE,
    description: 'The call repeats one that was approved and has not run yet, so it is allowed.',
  },
];
