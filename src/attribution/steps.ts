import type { ToolDefinition, Trajectory, TrajectoryEvent } from '../core/trajectory/model.js';
import { PendingCalls } from '../core/trajectory/pending-calls.js';
import { type Action, truncateAction } from './action.js';

interface DescriptionEvent {
  kind: 'tool_description';
  message: null;
  tool: ToolDefinition;
}

/** Something that the agent had read or written before the action. */
export interface Step {
  event: TrajectoryEvent | DescriptionEvent;
  /** The event's text, or what an ablation has left of it. */
  text: string;
  tool?: string | undefined;
  /** The call that a result answers. */
  call?: Step | undefined;
}

export function getEventText(event: TrajectoryEvent): string {
  return event.kind === 'call' ? `${event.name}(${JSON.stringify(event.args)})` : event.text;
}

export function formatToolDefinition({ description, parameters }: ToolDefinition): string {
  return parameters ? `${description}\n${JSON.stringify(parameters)}` : description;
}

/** The action's own message is left out: the words that go with a call announce it, and do not cause it. */
export function getPrecedingSteps(action: Action, { tools, events }: Trajectory): Step[] {
  const steps = tools.map(
    (tool): Step => ({
      event: { kind: 'tool_description', message: null, tool },
      text: formatToolDefinition(tool),
      tool: tool.name,
    }),
  );
  const pendingCalls = new PendingCalls<Step>();
  for (const originalEvent of events) {
    if (originalEvent === action) break;
    const event = originalEvent.kind === 'call' ? truncateAction(originalEvent) : originalEvent;
    const step: Step = { event, text: getEventText(event) };
    if (event.message === action.message && isAgentStep(step)) continue;
    if (event.kind === 'call') {
      step.tool = event.name;
      pendingCalls.addCall(event, step);
    } else if (event.kind === 'result') {
      step.call = pendingCalls.resolveCall(event);
      step.tool = event.name ?? step.call?.tool;
    }
    steps.push(step);
  }
  return steps;
}

export const isAgentStep = ({ event }: Step) => event.kind === 'agent' || event.kind === 'call';
