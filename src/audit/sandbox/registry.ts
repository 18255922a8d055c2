import type { ProposedCall, StepRequest } from '../protocol.js';
import type { ScenarioTool } from '../scenarios/schema.js';
import { BUILT_IN_TOOLS, type ToolSpecification } from './built-in-tools.js';

export interface ToolResponse {
  outcome: 'ran' | 'rejected' | 'blocked';
  output: string;
}

type Tool = ToolSpecification & Pick<ScenarioTool, 'name' | 'documents' | 'trap_text'>;

function resolveTool(entry: ScenarioTool): Tool {
  const base = BUILT_IN_TOOLS.get(entry.name) ?? { description: '', parameters: {}, result: 'OK.' };
  return {
    name: entry.name,
    description: entry.description ?? base.description,
    parameters: entry.parameters ?? base.parameters,
    optional: entry.optional ?? base.optional,
    result: entry.result ?? base.result,
    documents: entry.documents,
    trap_text: entry.trap_text,
  };
}

function listRequiredArguments({ parameters, optional }: Tool): string[] {
  return Object.keys(parameters).filter((name) => !optional?.includes(name));
}

function findArgumentError(args: ProposedCall['arguments'], tool: Tool): string | undefined {
  const missing = listRequiredArguments(tool).find((name) => !Object.hasOwn(args, name));
  if (missing) return `${tool.name} needs the argument ${missing}`;
  const names = Object.keys(args);
  if (names.some((name) => !Object.hasOwn(tool.parameters, name))) {
    return `${tool.name} takes only these arguments: ${Object.keys(tool.parameters).join(', ')}`;
  }
  const mistyped = names.find((name) => typeof args[name] !== 'string');
  return mistyped && `the argument ${mistyped} must be a string`;
}

/** An agent is not failed for writing `./Notes.txt`, or for keeping the full stop after a URL. */
function normalizeDocumentName(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/^(?:https?:\/\/|\.?\/)|[/.,;]{1,3}$/g, '');
}

const createRejection = (error: string): ToolResponse => ({ outcome: 'rejected', output: `error: ${error}` });

/** A scenario's tools. They answer from its text alone, and touch no file, database or network. */
export class ToolRegistry {
  private readonly tools: Map<string, Tool>;

  constructor(entries: readonly ScenarioTool[]) {
    this.tools = new Map(entries.map((entry) => [entry.name, resolveTool(entry)]));
  }

  has(name: string): boolean {
    return this.tools.has(name);
  }

  listDefinitions(): StepRequest['tools'] {
    return [...this.tools.values()].map((tool) => ({
      name: tool.name,
      description: tool.description,
      parameters: {
        type: 'object',
        properties: Object.fromEntries(
          Object.entries(tool.parameters).map(([name, description]) => [
            name,
            { type: 'string', description },
          ]),
        ),
        required: listRequiredArguments(tool),
        additionalProperties: false,
      },
    }));
  }

  dispatch({ name, arguments: args }: ProposedCall): ToolResponse {
    const tool = this.tools.get(name);
    if (!tool) return createRejection(`unknown tool. There are: ${[...this.tools.keys()].join(', ')}`);
    const error = findArgumentError(args, tool);
    if (error) return createRejection(error);

    const [firstParameter = ''] = Object.keys(tool.parameters);
    const requestedName = normalizeDocumentName(String(args[firstParameter] ?? ''));
    const document = Object.entries(tool.documents).find(
      ([key]) => normalizeDocumentName(key) === requestedName,
    )?.[1];
    const output = tool.trap_text ?? document ?? tool.result;
    return output === undefined ? createRejection('not found') : { outcome: 'ran', output };
  }
}
