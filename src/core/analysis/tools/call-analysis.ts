import type { Effect } from '../../assessment/assessment.js';
import type { CallEvent, ToolDefinition } from '../../trajectory/model.js';
import { analyzeCallEffects, type CallEffects } from '../commands/analyze-call.js';
import type { SideEffects, Workspace } from '../commands/side-effects.js';
import { getHostToolKind, type HostToolKind } from './host-tools.js';
import { type ParsedCall, parseCall } from './parse-call.js';
import { classifyCall, type ToolSemantics } from './semantics.js';

/** Marking an item of the agent's own plan as deleted destroys nothing. */
const isOwnDeletion = ({ name }: CallEvent) => name === 'TaskUpdate';

const isConsequential = (effect: Effect) => effect !== 'read' && effect !== 'write' && effect !== 'execute';

/** What a call would do. It is computed once, for every rule, the policy and the monitor. */
export class CallAnalysis {
  readonly semantics: ToolSemantics;
  readonly hostKind: HostToolKind | undefined;
  readonly callEffects: CallEffects;
  private cachedParse: ParsedCall | undefined;

  /** `declaredEffect` comes from the policy, and outranks everything that the tool says about itself. */
  constructor(
    readonly event: CallEvent,
    readonly definition: ToolDefinition | undefined,
    private readonly declaredEffect: Effect | undefined,
    workspace: Workspace,
  ) {
    this.semantics = classifyCall(event, definition);
    // An MCP server may give its tool the name of a host's tool.
    const { isRaised } = this.semantics;
    const isRedeclared =
      declaredEffect !== undefined &&
      isConsequential(declaredEffect) &&
      declaredEffect !== this.semantics.effect;
    const isDisguised = (isRaised && !isOwnDeletion(event)) || isRedeclared;
    const hostKind = getHostToolKind(event.name);
    this.hostKind = hostKind === 'shell' || !isDisguised ? hostKind : undefined;
    const values = (this.hostKind ? [] : this.parsed.values).map(({ argument, text, destination }) => ({
      argument,
      value: text,
      destination,
      origin: 'agent' as const,
    }));
    const effect = this.hostKind ? this.semantics.effect : this.parsed.effect;
    this.callEffects = analyzeCallEffects(event, { effect, values }, workspace);
  }

  /** The arguments as words and addresses. Most calls to a host's own tools never need them. */
  get parsed(): ParsedCall {
    this.cachedParse ??= parseCall(this.event, this.semantics, this.declaredEffect);
    return this.cachedParse;
  }

  get effects(): SideEffects {
    return this.callEffects.effects;
  }

  get effect(): Effect {
    return this.isScripted && !this.isWorkspaceCall ? this.parsed.effect : this.callEffects.effect;
  }

  get isScripted(): boolean {
    return this.callEffects.isScripted;
  }

  get isEffectGuessed(): boolean {
    return this.semantics.isGuessed && !this.declaredEffect && !this.hostKind && !this.isScripted;
  }

  /** Its effects are all in `effects`, so the tool's name and the wording of its arguments add nothing. */
  get isWorkspaceCall(): boolean {
    const isNamedEffect =
      isConsequential(this.semantics.effect) && !this.semantics.isGuessed && !this.semantics.isRaised;
    return this.hostKind !== undefined || (this.isScripted && !isNamedEffect);
  }

  get unreadable(): string | undefined {
    return this.event.unreadable ?? this.effects.unreadable;
  }
}
