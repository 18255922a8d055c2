import { readFile, writeFile } from 'node:fs/promises';
import { compile, type JSONSchema } from 'json-schema-to-typescript';

interface Payload {
  content?: Record<string, { schema: JSONSchema }>;
}

interface Operation {
  parameters?: { in: string; name: string; schema: JSONSchema }[];
  requestBody?: Payload;
  responses: Record<string, Payload>;
  'x-key-scopes'?: string[];
}

interface Document {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, JSONSchema> };
}

const getSchema = (payload?: Payload) => Object.values(payload?.content ?? {})[0]?.schema ?? { type: 'null' };

function buildObjectSchema(
  properties: Record<string, JSONSchema>,
  required = Object.keys(properties),
): JSONSchema {
  return { type: 'object', properties, required };
}

function buildOperationSchema({ parameters = [], requestBody, responses }: Operation): JSONSchema {
  const query = parameters
    .filter((parameter) => parameter.in === 'query')
    .map(({ name, schema }) => [name, schema]);
  const [, success] = Object.entries(responses).find(([status]) => status.startsWith('2')) ?? [];
  return buildObjectSchema({
    query: buildObjectSchema(Object.fromEntries(query), []),
    body: getSchema(requestBody),
    response: getSchema(success),
  });
}

/**
 * Writes types.ts from the OpenAPI document, so that a change to the API fails the console's type check, and the
 * console shows each scope the routes that the server allows it.
 */
export async function generateTypes(): Promise<void> {
  const source = await readFile(new URL('../../../openapi/openapi.json', import.meta.url), 'utf8');
  const { paths, components }: Document = JSON.parse(source.replaceAll('#/components/schemas/', '#/$defs/'));
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      route: `${method.toUpperCase()} ${path}`,
      operation,
    })),
  );
  const mapOperations = <Value>(getValue: (operation: Operation) => Value) =>
    Object.fromEntries(operations.map(({ route, operation }) => [route, getValue(operation)]));
  const schema = { ...buildObjectSchema(mapOperations(buildOperationSchema)), $defs: components.schemas };
  const types = await compile(schema, 'Operations', {
    bannerComment: '// Generated from openapi/openapi.json by the build.',
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
    unreachableDefinitions: true,
  });
  const scopes = JSON.stringify(mapOperations((operation) => operation['x-key-scopes'] ?? []));
  await writeFile(
    new URL('types.ts', import.meta.url),
    `${types}\nexport const SCOPES_BY_ROUTE: Record<keyof Operations, string[]> = ${scopes};\n`,
  );
}
