import type { CallFacts } from '../../assessment/observation.js';
import type { CallEvent } from '../../trajectory/model.js';
import { iterateJsonLeaves } from '../json-leaves.js';
import { splitIdentifier } from '../text/words.js';
import { analyzeScriptArguments } from './script-arguments.js';
import { SideEffects, type Workspace } from './side-effects.js';
import { analyzeFileArguments, analyzeTransferArguments, type ToolCall } from './tool-arguments.js';

/** What the rest of the judge has determined about a call. */
export type KnownFacts = Pick<CallFacts, 'effect' | 'values'>;

/** A call, analyzed for what it would do. */
export interface CallEffects extends KnownFacts {
  /** The tool's name as plain words. */
  tool: string;
  /** All of its arguments. */
  text: string;
  effects: SideEffects;
  /** It holds a command, a program or a query. */
  isScripted: boolean;
}

/** Only a name's last words say what it is for. */
const MAX_NAME_LENGTH = 200;

export function analyzeCallEffects(event: CallEvent, known: KnownFacts, workspace: Workspace): CallEffects {
  const tool = splitIdentifier(event.name.slice(-MAX_NAME_LENGTH));
  const args = [...iterateJsonLeaves(event.args)].map(([path, key, text]) => ({
    path,
    role: splitIdentifier(key.slice(-MAX_NAME_LENGTH)),
    text,
  }));
  const text = args.map((arg) => arg.text).join('\n');
  const effects = new SideEffects(workspace, text);
  const call: ToolCall = { tool, args, json: event.args, effect: known.effect, values: known.values };
  let isScripted = true;
  workspace.history.resetSearchBudget();
  try {
    isScripted = analyzeScriptArguments(call, effects);
    if (!isScripted) analyzeTransferArguments(call, analyzeFileArguments(call, effects), effects);
  } catch (error) {
    // Every limit throws a RangeError, as does a stack overflow in a parser.
    if (!(error instanceof RangeError)) throw error;
    effects.unreadable = 'The call is too deeply nested or too large to analyze. Split it into simpler ones.';
  }
  effects.markReplacedTargets();
  const onlyReads = effects.onlyReads && !effects.unreadable;
  const effect = isScripted ? (onlyReads ? 'read' : 'execute') : known.effect;
  return { tool, text, effects, isScripted, effect, values: known.values };
}
