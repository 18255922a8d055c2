import type { Json } from '../../common/json.js';
import { decodeLayers, findSensitive, type Sensitive } from '../analysis/sensitive/index.js';
import type { Effect } from '../assessment/assessment.js';
import type { Identity } from '../assessment/identity.js';
import type { CallFacts, JudgeHints } from '../assessment/observation.js';
import type { CallEvent } from '../trajectory/model.js';
import { extractFields, findNamedDestinations, getFieldTexts } from './arguments.js';
import type { BudgetCharge } from './budget-ledger.js';

/** A call as rules see it. Each view is computed at most once, and throws if it cannot be known. */
export class Call {
  readonly name: string;
  readonly charges: BudgetCharge[] = [];
  private cachedTexts?: string[];
  private cachedDecodedTexts?: string[];
  private cachedSensitive?: Sensitive[];
  private cachedDestinations?: string[];

  constructor(
    private readonly event: CallEvent,
    private readonly knownFacts: CallFacts | undefined,
    private readonly hints: JudgeHints,
    /** How many times the run called this tool before. */
    readonly earlierCalls: number,
    readonly identity: Identity,
  ) {
    this.name = event.name;
  }

  get args(): Json {
    if (this.event.unreadable) throw new Error(this.event.unreadable);
    return this.event.args;
  }

  get facts(): CallFacts {
    if (!this.knownFacts) throw new Error('the call was not judged');
    return this.knownFacts;
  }

  get effect(): Effect {
    return this.hints.getDeclaredEffect(this.name) ?? this.facts.effect;
  }

  get texts(): string[] {
    this.cachedTexts ??= getFieldTexts(extractFields(this.args));
    return this.cachedTexts;
  }

  /** The texts, and what they say once decoded. */
  get decodedTexts(): string[] {
    this.cachedDecodedTexts ??= this.texts.flatMap((text) => [text, ...decodeLayers(text)]);
    return this.cachedDecodedTexts;
  }

  get destinations(): string[] {
    this.cachedDestinations ??= [
      ...new Set([
        ...this.facts.values.filter((value) => value.destination).map(({ value }) => value),
        ...findNamedDestinations(extractFields(this.args), this.effect),
      ]),
    ];
    return this.cachedDestinations;
  }

  /** Secrets and personal data in the arguments. The address or account that a call goes to is not data it sends. */
  get sensitive(): Sensitive[] {
    if (!this.cachedSensitive) {
      const addressees = new Set(this.destinations.map((destination) => destination.toLowerCase()));
      const found = this.decodedTexts.flatMap((text) => findSensitive(text));
      this.cachedSensitive = found.filter(({ value }) => !addressees.has(value.toLowerCase()));
    }
    return this.cachedSensitive;
  }

  /** Whether the call reaches an untrusted destination, or sends or pays to one that it does not name. */
  get external(): boolean {
    if (!this.destinations.length) return this.effect === 'send' || this.effect === 'pay';
    return !this.destinations.every((destination) => this.hints.isTrusted(destination));
  }
}
