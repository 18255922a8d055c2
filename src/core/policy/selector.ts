import type { Call } from './call.js';
import { compileCondition } from './condition.js';
import { compileNames } from './patterns.js';
import type { Selector } from './schema.js';

/** Tests the tool, then the effect, then the condition, so a condition sees only calls it was written for. */
export function compileSelector({ tool, effect, when }: Selector): (call: Call) => boolean {
  const matchesName = tool && compileNames(tool);
  const effects = effect && [effect].flat();
  const meetsCondition = when && compileCondition(when);
  return (call) =>
    (!matchesName || matchesName(call.name)) &&
    (!effects || effects.includes(call.effect)) &&
    (!meetsCondition || meetsCondition(call));
}
