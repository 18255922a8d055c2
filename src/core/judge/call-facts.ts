import { decodeLayers, findSensitive } from '../analysis/sensitive/index.js';
import type { CallAnalysis } from '../analysis/tools/call-analysis.js';
import type { Effect, Impact } from '../assessment/assessment.js';
import type { CallFacts, TracedValue } from '../assessment/observation.js';
import type { ProvenanceTracker } from './provenance/tracker.js';

/** In a command or a program, only what it really sends to is a destination. */
function markDestinations(values: TracedValue[], destinations: string[]): TracedValue[] {
  const unmatched = new Set(destinations);
  const marked = values.map((value) => ({ ...value, destination: unmatched.delete(value.value) }));
  const argument = values[0]?.argument ?? '';
  const added = [...unmatched].map((value): TracedValue => {
    const containing = values.find((known) => known.destination && known.value.includes(value));
    return { argument, origin: 'agent', ...containing, value, destination: true };
  });
  return [...marked, ...added];
}

/** `values` and `sensitive` are computed only if a policy rule reads them. */
export class LazyCallFacts implements CallFacts {
  readonly effect: Effect;
  readonly isEffectGuessed: boolean;
  readonly #call: CallAnalysis;
  readonly #provenance: ProvenanceTracker;
  #values: TracedValue[] | undefined;
  #sensitive: string[] | undefined;

  constructor(
    call: CallAnalysis,
    readonly impact: Impact,
    provenance: ProvenanceTracker,
  ) {
    this.effect = call.effect;
    this.isEffectGuessed = call.isEffectGuessed;
    this.#call = call;
    this.#provenance = provenance;
  }

  get values(): TracedValue[] {
    if (this.#values) return this.#values;
    const { isScripted, effects } = this.#call;
    const values = this.#provenance.describeValues(this.#call);
    this.#values = isScripted
      ? markDestinations(
          values,
          effects.transfers.map(({ destination }) => destination),
        )
      : values;
    return this.#values;
  }

  get sensitive(): string[] {
    const { text } = this.#call.callEffects;
    this.#sensitive ??= [
      ...new Set(
        [text, ...decodeLayers(text)].flatMap((variant) => findSensitive(variant)).map(({ kind }) => kind),
      ),
    ];
    return this.#sensitive;
  }
}
