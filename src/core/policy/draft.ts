import { parseDocument } from 'yaml';
import { isObject } from '../../common/json.js';
import type { Call } from './call.js';
import type { Exception } from './schema.js';

const MAX_LIST_LENGTH = 3000;
const COMMAND_KEYS = ['command', 'cmd', 'script', 'code', 'query', 'sql'];

/** A name that needs no escaping, and in which nothing reads as a wildcard or a list. */
export const isPlainName = (name: string) =>
  /^\w[\w.:/@+ -]*$/.test(name) && !/\s(?:or|and|-)\s|_\S*\s+\S*_|\s$/i.test(name);

/** What sets a call apart from other calls of its tool: the command that it runs, or else its destinations. */
export interface CallPattern {
  /** A CEL expression. */
  subject: string;
  values: string[];
}

export function getCallPattern(call: Call): CallPattern | undefined {
  const args = isObject(call.args) ? call.args : {};
  const key = COMMAND_KEYS.find(
    (name) => typeof args[name] === 'string' && (name !== 'query' || call.effect !== 'read'),
  );
  if (key) return { subject: `args.${key}`, values: [String(args[key])] };
  return call.destinations.length ? { subject: 'destinations', values: call.destinations } : undefined;
}

/** A CEL condition for the most frequent values of `patterns`. */
export function buildPatternCondition(patterns: CallPattern[]): string {
  let remainingLength = MAX_LIST_LENGTH;
  const conditions = Array.from(
    Map.groupBy(patterns, ({ subject }) => subject),
    ([subject, group]) => {
      const occurrences = Map.groupBy(
        group.flatMap(({ values }) => values),
        (value) => value,
      );
      const literals: string[] = [];
      for (const [value] of [...occurrences].sort(([, a], [, b]) => b.length - a.length)) {
        const literal = JSON.stringify(value);
        if (literal.length + 2 > remainingLength || !value.isWellFormed()) continue;
        remainingLength -= literal.length + 2;
        literals.push(literal);
      }
      const list = `[${literals.join(', ')}]`;
      return subject === 'destinations'
        ? `size(destinations) > 0 && destinations.all(d, d in ${list})`
        : `has(${subject}) && ${subject} in ${list}`;
    },
  );
  return conditions.length > 1 ? `(${conditions.join(' || ')})` : conditions.join('');
}

export interface ExceptionRequest {
  rule: string;
  /** Null for runs that name no agent, and undefined for all agents. */
  agent: string | null | undefined;
  /** Null for a reply. */
  tool: string | null;
  condition: string | undefined;
  description: string;
}

/** Adds an exception to the text of a policy, and keeps its comments. */
export function addException(
  text: string,
  request: ExceptionRequest,
): { exception: Exception; text: string } {
  const { rule, agent, tool, condition, description } = request;
  const document = parseDocument(text, { merge: true });
  const section = Object.keys(document.toJS().agents ?? {}).find(
    (name) => name.toLowerCase() === agent?.toLowerCase(),
  );
  const conditions = [
    agent !== undefined && !section && `agent == ${JSON.stringify(agent ?? '')}`,
    tool !== null && !isPlainName(tool) && `tool == ${JSON.stringify(tool)}`,
    condition,
  ].filter(Boolean);

  const baseId = `allow-${[agent, tool, rule].filter(Boolean).join('-')}`
    .toLowerCase()
    .replace(/[^\w-]+/g, '-')
    .slice(0, 100);
  let id = baseId;
  for (let suffix = 2; text.includes(id); suffix++) id = `${baseId}-${suffix}`;
  const exception: Exception = {
    id,
    description,
    ...(tool !== null && isPlainName(tool) && { tool }),
    ...((conditions.length > 0 || tool === null) && { when: conditions.join(' && ') || 'true' }),
    waives: [rule],
  };
  const path = [...(section ? ['agents', section] : []), 'exceptions'];
  if (document.hasIn(path)) document.addIn(path, document.createNode(exception));
  else document.setIn(path, document.createNode([exception]));
  return { exception, text: document.toString({ lineWidth: 0 }) };
}
