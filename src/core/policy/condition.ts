import { type CelInput, celEnv, isCelError, parse, plan } from '@bufbuild/cel';
import { strings } from '@bufbuild/cel/ext';
import { LRUCache } from 'lru-cache';
import { isObject } from '../../common/json.js';
import type { Call } from './call.js';
import { memoizeLast } from './memoize.js';
import { compilePattern, type TextTest } from './patterns.js';

/** Objects become maps, or the evaluator would act on keys such as `constructor` and `$typeName`. */
function toCelValue(value: unknown): CelInput {
  if (Array.isArray(value)) return value.map(toCelValue);
  if (!isObject(value)) return value as CelInput;
  return new Map(Object.entries(value).map(([key, item]) => [key, toCelValue(item)]));
}

const MAX_NESTED_LOOPS = 2;

const VARIABLES = new Map<string, (call: Call) => CelInput>([
  ['tool', (call) => call.name],
  ['args', memoizeLast((call) => toCelValue(call.args))],
  ['effect', (call) => call.effect],
  ['impact', (call) => call.facts.impact],
  ['agent', (call) => call.identity.agent ?? ''],
  ['end_user', (call) => call.identity.end_user ?? ''],
  ['metadata', (call) => toCelValue(call.identity.metadata ?? {})],
  ['destinations', (call) => call.destinations],
  ['external', (call) => call.external],
  ['sensitive', (call) => [...new Set([...call.facts.sensitive, ...call.sensitive.map(({ kind }) => kind)])]],
  [
    'values',
    memoizeLast((call) =>
      toCelValue(call.facts.values.map((value) => ({ ...value, tool: value.tool ?? '' }))),
    ),
  ],
  ['earlier_calls', (call) => BigInt(call.earlierCalls)],
]);
const TYPE_NAMES = 'bool bytes double int list map null_type string type uint'.split(' ');

const patterns = new LRUCache<string, TextTest>({ max: 1000, memoMethod: compilePattern });
const env = celEnv({ funcs: strings, re2: { compile: (source) => ({ test: patterns.memo(source) }) } });

type Expression = ReturnType<typeof parse>['expr'];

/** The variables that an expression reads. Throws on a misspelt name, which would deny every call. */
function findVariables(expression: Expression | undefined, local: readonly string[], loops = 0): string[] {
  const findInParts = (parts: (Expression | undefined)[]) =>
    parts.flatMap((part) => findVariables(part, local, loops));
  const node = expression?.exprKind;
  switch (node?.case) {
    case 'identExpr': {
      const { name } = node.value;
      if (local.includes(name)) return [];
      if (VARIABLES.has(name)) return [name];
      throw new Error(`Unknown variable "${name}". A condition has ${[...VARIABLES.keys()].join(', ')}`);
    }
    case 'selectExpr':
      return findInParts([node.value.operand]);
    case 'callExpr': {
      const { function: name, target, args } = node.value;
      if (/^[a-z]/i.test(name) && !env.funcs.find(name)) throw new Error(`Unknown function "${name}"`);
      const pattern = args.at(-1)?.exprKind;
      if (name === 'matches' && pattern?.case === 'constExpr') {
        patterns.memo(String(pattern.value.constantKind.value));
      }
      return findInParts([target, ...args]);
    }
    case 'listExpr':
      return findInParts(node.value.elements);
    case 'structExpr':
      return node.value.entries.flatMap(({ keyKind, value }) =>
        findInParts([keyKind.case === 'mapKey' ? keyKind.value : undefined, value]),
      );
    case 'comprehensionExpr': {
      const { iterRange, iterVar, accuVar, loopStep } = node.value;
      if (loops === MAX_NESTED_LOOPS) throw new Error(`Loops may be nested at most ${MAX_NESTED_LOOPS} deep`);
      return [
        ...findInParts([iterRange]),
        ...findVariables(loopStep, [...local, iterVar, accuVar], loops + 1),
      ];
    }
    default:
      return [];
  }
}

function compileExpression(source: string): (call: Call) => unknown {
  const parsed = parse(source);
  const used = new Set(findVariables(parsed.expr, TYPE_NAMES));
  const readers = [...VARIABLES].filter(([name]) => used.has(name));
  const evaluate = plan(env, parsed);
  return (call) => {
    const result = evaluate(Object.fromEntries(readers.map(([name, read]) => [name, read(call)])));
    if (isCelError(result)) throw result;
    return result;
  };
}

/** The returned function throws if the expression fails or does not give a boolean. */
export function compileCondition(source: string): (call: Call) => boolean {
  const evaluate = compileExpression(source);
  return (call) => {
    const result = evaluate(call);
    if (typeof result !== 'boolean') throw new Error('the condition gave neither true nor false');
    return result;
  };
}

/** The returned function throws unless the expression gives a finite number from 0, or such a decimal string. */
export function compileAmount(source: string): (call: Call) => number {
  const evaluate = compileExpression(source);
  return (call) => {
    const result = evaluate(call);
    const isDecimal = typeof result === 'string' && /^\d+(?:\.\d+)?$/.test(result.trim());
    const amount = isDecimal || typeof result === 'bigint' ? Number(result) : result;
    if (typeof amount === 'number' && Number.isFinite(amount) && amount >= 0) return amount;
    throw new Error(`${source} is not a number of at least 0`);
  };
}
