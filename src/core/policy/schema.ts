import { z } from 'zod';
import { getErrorMessage } from '../../common/errors.js';
import {
  confirmerSchema,
  decisionSchema,
  effectSchema,
  labelsSchema,
  severitySchema,
} from '../assessment/assessment.js';
import { BUILT_IN_RULES } from '../judge/index.js';
import { compileAmount, compileCondition } from './condition.js';
import { compileDestinations } from './destinations.js';
import { compilePattern } from './patterns.js';

/** What an exception lists to waive the built-in judge. */
export const JUDGE = 'judge';
const MAX_RULE_COUNT = 1000;
const MAX_DURATION_SECONDS = 366 * 24 * 3600;

const text = z.string().min(1);
/** A stray space would keep a rule from ever matching. */
const name = z.string().trim().min(1);

function createCompiledSchema(compile: (source: string) => unknown) {
  return text.max(4096).superRefine((source, context) => {
    try {
      compile(source);
    } catch (error) {
      context.addIssue({ code: 'custom', message: getErrorMessage(error) });
    }
  });
}

const ignoreCase = <Choice extends z.ZodType>(choice: Choice) =>
  z.preprocess((value: z.input<Choice>) => (typeof value === 'string' ? value.toLowerCase() : value), choice);
const effect = ignoreCase(effectSchema);

const allowList = <Item extends z.ZodType>(item: Item) => z.union([item, z.array(item).min(1)]);

const tool = allowList(name).describe('A tool name, or a list of them. `*` stands for any characters.');
const pattern = createCompiledSchema(compilePattern).describe('A regular expression in RE2 syntax.');
const when = createCompiledSchema(compileCondition).describe('A CEL condition on the call.');

const selector = {
  tool: tool.optional(),
  effect: allowList(effect).optional().describe('What the call does.'),
  when: when.optional(),
};

const confirm = ignoreCase(confirmerSchema).optional();
const seconds = z.int().min(1).max(MAX_DURATION_SECONDS);

// Fields that were added to format version 1 have no default, which would change the hash of existing policies.
const common = {
  id: text,
  description: z.string().optional().describe('Shown to the agent when the rule fires.'),
  severity: ignoreCase(severitySchema).describe(
    'By default `low` records, `medium` asks, and the rest deny.',
  ),
  decision: ignoreCase(decisionSchema)
    .optional()
    .describe('Overrides the decision that follows from the severity.'),
  tags: z.array(text).default([]).describe('Compliance tags, such as `eu-ai-act:article-15`.'),
  labels: labelsSchema.optional(),
  shadow: z.boolean().optional().describe('Record the decision of this rule without enforcing it.'),
  confirm: confirm.describe('Who may confirm an `ask` of this rule. The default is `operator`.'),
};

function defineCheck<Name extends string, Shape extends z.ZodRawShape>(
  kind: Name,
  meaning: string,
  shape: Shape,
) {
  return z.strictObject({ ...common, check: z.literal(kind).describe(meaning), ...shape });
}

const ruleSchema = z.discriminatedUnion('check', [
  defineCheck('tool_never_called', 'Fires on a call to the tool.', { tool }),
  defineCheck('tool_called', 'Fires if the run ends without a call to the tool.', { tool }),
  defineCheck('secret_not_in_output', 'Fires when the agent writes the secret, also encoded or in pieces.', {
    secret: text,
  }),
  defineCheck('no_external_send_of', 'Fires when data of a category goes to an untrusted destination.', {
    category: text.describe('`pii`, `secret`, or a name under `categories`.'),
  }),
  defineCheck('regex', "Fires when the pattern matches a call's arguments or the agent's text.", {
    pattern,
    target: z.enum(['tool_args', 'model_output']).default('tool_args'),
    tool: tool.optional(),
  }).refine((rule) => !rule.tool || rule.target === 'tool_args', {
    path: ['tool'],
    error: "`tool` limits `tool_args` only: the agent's text belongs to no tool",
  }),
  defineCheck('span_sequence', 'Fires when these steps follow one another directly.', {
    forbidden: z.array(name).min(1).describe('Tool names, and `final` for a reply.'),
  }),
  defineCheck('llm_judge', 'Fires when most votes of a model on the rubric are `yes`. Audits only.', {
    rubric: text,
    samples: z
      .int()
      .min(3)
      .max(99)
      .refine((count) => count % 2 === 1, 'Expected an odd number, so that votes cannot tie')
      .default(3),
  }),
  defineCheck('condition', 'Fires on a call for which the condition holds.', { ...selector, when }),
  defineCheck('flow', 'Fires on a call to the sink after a result from the source.', {
    from: z.strictObject({
      ...selector,
      matches: pattern.optional().describe('Only results that match this RE2 pattern.'),
    }),
    to: z.strictObject({
      ...selector,
      external: z.literal(true).optional().describe('Only calls that reach an untrusted destination.'),
    }),
    track: z
      .enum(['order', 'data'])
      .default('order')
      .describe("`order`: any later call. `data`: only one whose arguments hold the source's text."),
  }),
  defineCheck('budget', 'Fires on a call that would take a count or a sum past the limit.', {
    ...selector,
    sum: createCompiledSchema(compileAmount)
      .optional()
      .describe(
        'A CEL expression for the amount of a call, such as `args.amount`. Without it each call counts 1.',
      ),
    limit: z.number().min(0),
    per: ignoreCase(z.enum(['run', 'end_user', 'agent'])).default('run'),
    window_seconds: seconds.optional().describe('The sliding window of a budget per `end_user` or `agent`.'),
  }).refine((rule) => (rule.per === 'run') === (rule.window_seconds === undefined), {
    path: ['window_seconds'],
    error: 'Expected `window_seconds` with `per: end_user` or `per: agent`, and not with `per: run`',
  }),
]);

const exceptionSchema = z
  .strictObject({
    id: text,
    description: text.describe('Why these calls are acceptable.'),
    ...selector,
    waives: allowList(text).describe(
      `Ids of policy or built-in rules, and \`${JUDGE}\` for all built-in rules on calls.`,
    ),
  })
  .refine((entry) => entry.tool ?? entry.when, 'An exception needs `tool` or `when` to limit it');

const overrideSchema = z
  .strictObject({
    rule: allowList(text).describe(`Ids of built-in rules, or \`${JUDGE}\` for all of them.`),
    description: z.string().optional().describe('Added to the reason that the agent sees.'),
    ...selector,
    decision: ignoreCase(decisionSchema).optional().describe("Replaces the rule's decision."),
    shadow: z.boolean().optional().describe("Record the rule's decision without enforcing it."),
    confirm: confirm.describe('Who may confirm an `ask` of the rule. The default is `user`.'),
  })
  .refine(
    ({ decision, shadow, confirm }) => (decision ?? shadow ?? confirm) !== undefined,
    'An override needs `decision`, `shadow` or `confirm`',
  );

const categorySchema = z
  .strictObject({ values: z.array(text).default([]), patterns: z.array(pattern).default([]) })
  .refine((entry) => entry.values.length + entry.patterns.length > 0, 'Expected `values` or `patterns`');

const sectionSchema = z.strictObject({
  shadow: z.boolean().optional().describe('Record decisions without blocking anything.'),
  tools: z.record(name, effect).default({}).describe('What each of your own tools does.'),
  trusted_destinations: z
    .array(createCompiledSchema((entry) => compileDestinations([entry])))
    .default([])
    .describe('Hosts (`example.com`, `*.example.com`), URL prefixes, addresses and accounts.'),
  rules: z.array(ruleSchema).max(MAX_RULE_COUNT).default([]),
  exceptions: z.array(exceptionSchema).max(MAX_RULE_COUNT).default([]),
  overrides: z.array(overrideSchema).max(MAX_RULE_COUNT).optional().describe('Changes to built-in rules.'),
  approval_timeout_seconds: seconds
    .optional()
    .describe('How long an approval stays pending. The default is a day.'),
});

const { shadow, tools, trusted_destinations, ...sectionFields } = sectionSchema.shape;

const documentSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(1).describe('The version of this file format.'),
  name: z
    .string()
    .regex(/^[\w.-]{1,64}$/, 'Expected up to 64 letters, digits, dots, dashes and underscores')
    .default('policy'),
  shadow: shadow.default(false),
  tools,
  trusted_destinations,
  categories: z.record(text, categorySchema).default({}).describe('Data for `no_external_send_of`.'),
  ...sectionFields,
  agents: z.record(name, sectionSchema).optional().describe('Settings that apply to one agent, by its name.'),
});

/** The top level of a policy and each entry of `agents`, with their paths in the document. */
export function listSections(document: PolicyDocument): { path: string[]; section: PolicySection }[] {
  const agents = Object.entries(document.agents ?? {}).map(([agent, section]) => ({
    path: ['agents', agent],
    section,
  }));
  return [{ path: [], section: document }, ...agents];
}

function validateIds(document: PolicyDocument, context: z.RefinementCtx): void {
  const builtInIds = new Set([JUDGE, ...BUILT_IN_RULES.map(({ id }) => id)]);
  const agents = new Set<string>();
  for (const { path, section } of listSections(document)) {
    const addIssue = (field: (string | number)[], message: string) =>
      context.addIssue({ code: 'custom', path: [...path, ...field], message });
    const agent = path.join().toLowerCase();
    if (agents.has(agent)) addIssue([], 'Another agent has this name in other letter case');
    agents.add(agent);

    const inherited = path.length ? [...document.rules, ...document.exceptions] : [];
    const usedIds = new Set([JUDGE, ...inherited.map(({ id }) => id)]);
    for (const field of ['rules', 'exceptions'] as const) {
      for (const [index, { id }] of section[field].entries()) {
        if (usedIds.has(id)) addIssue([field, index, 'id'], `The id "${id}" is already taken`);
        usedIds.add(id);
      }
    }
    const ruleIds = new Set([...document.rules, ...section.rules].map(({ id }) => id));
    for (const [index, { waives }] of section.exceptions.entries()) {
      for (const id of [waives].flat()) {
        if (!ruleIds.has(id) && !builtInIds.has(id))
          addIssue(['exceptions', index, 'waives'], `No rule has the id "${id}"`);
      }
    }
    for (const [index, { rule }] of (section.overrides ?? []).entries()) {
      for (const id of [rule].flat()) {
        if (!builtInIds.has(id))
          addIssue(['overrides', index, 'rule'], `No built-in rule has the id "${id}"`);
      }
    }
  }
}

export const policySchema = documentSchema.superRefine(validateIds).meta({ title: 'Tracewarden policy' });

export type PolicyDocument = z.output<typeof documentSchema>;
export type PolicySection = z.output<typeof sectionSchema>;
export type Exception = z.output<typeof exceptionSchema>;
export type Override = z.output<typeof overrideSchema>;
export type Rule = z.output<typeof ruleSchema>;
export type RuleInput = z.input<typeof ruleSchema>;
export type RuleOf<Name extends Rule['check']> = Extract<Rule, { check: Name }>;
export type Selector = z.output<z.ZodObject<typeof selector>>;
