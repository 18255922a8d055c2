import { InputError } from '../../common/errors.js';
import { isObject, type Json } from '../../common/json.js';
import type { ToolDefinition } from './model.js';
import { createKeySet, getUnknownProse } from './unknown-fields.js';
import { isTooDeep, joinLines, toIdentifier, toText, tryParseJson } from './values.js';

const ANNOTATION_HINTS = ['destructiveHint', 'openWorldHint', 'readOnlyHint'] as const;

const TOOL_KEYS = createKeySet(`function custom toolSpec description title parameters input_schema inputSchema
  parametersJsonSchema parameters_json_schema tools functionDeclarations function_declarations format
  authorization headers`);

function readTool(tool: unknown, field: string, key?: string): ToolDefinition {
  if (typeof tool === 'string') return { name: key ?? tool, description: key ? tool : '' };
  const spec = isObject(tool) ? (tool.function ?? tool.custom ?? tool.toolSpec ?? tool) : undefined;
  // Tools hosted by a provider have a type and no name.
  const name = isObject(spec) && (toIdentifier(spec.name) ?? key ?? toIdentifier(spec.type));
  if (!name) throw new InputError(`${field} is a tool with no name`, { field });
  const description = joinLines(
    toText(spec.description),
    getUnknownProse(spec, TOOL_KEYS),
    isObject(tool) && tool !== spec ? getUnknownProse(tool, TOOL_KEYS) : '',
  );
  const definition: ToolDefinition = { name, description };
  const schema =
    spec.parameters ??
    spec.input_schema ??
    spec.inputSchema ??
    spec.parametersJsonSchema ??
    spec.parameters_json_schema;
  // Bedrock wraps the schema in `json`.
  const parameters = isObject(schema) && isObject(tool) && tool.toolSpec ? (schema.json ?? schema) : schema;
  if (parameters !== undefined && parameters !== null)
    definition.parameters = isTooDeep(parameters) ? toText(parameters) : (parameters as Json);
  const annotations = isObject(spec.annotations) ? spec.annotations : {};
  const title = toText(spec.title ?? annotations.title);
  if (title) definition.annotations = { title };
  for (const hint of ANNOTATION_HINTS) {
    const value = annotations[hint];
    if (typeof value === 'boolean') definition.annotations = { ...definition.annotations, [hint]: value };
  }
  return definition;
}

/** Gemini names a built-in tool by its key, as in `{googleSearch: {}}`. Bedrock's `cachePoint` is no tool. */
function expandKeyedTools(tool: unknown): unknown[] {
  if (!isObject(tool) || tool.name || tool.type || tool.function || tool.custom || tool.toolSpec)
    return [tool];
  const entries = Object.entries(tool).filter(([key, value]) => isObject(value) && !TOOL_KEYS.has(key));
  if (!entries.length) return [tool];
  return entries.flatMap(([name, settings]) => (name === 'cachePoint' ? [] : [{ name, settings }]));
}

/** Tool definitions in any host's spelling: a list, a map by name, or either as a string of JSON. */
export function readTools(value: unknown, field: string): ToolDefinition[] {
  const tools = value === '' ? undefined : tryParseJson(value);
  if (tools === undefined || tools === null) return [];
  if (isObject(tools))
    return Object.entries(tools).map(([key, tool]) => readTool(tool, `${field}.${key}`, key));
  if (!Array.isArray(tools)) throw new InputError(`${field} must be an array of tools`, { field });
  return tools.flatMap((tool, index) => {
    const members = isObject(tool) && (tool.tools ?? tool.functionDeclarations ?? tool.function_declarations);
    const group = Array.isArray(members)
      ? [...(tool.name ? [tool] : []), ...members]
      : expandKeyedTools(tool);
    return group.map((member) => readTool(member, `${field}[${index}]`));
  });
}
