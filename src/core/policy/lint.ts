import { BUILT_IN_RULES } from '../judge/index.js';
import { listSections, type PolicyDocument, type PolicySection, type Rule } from './schema.js';

type Path = (string | number)[];

/** A value that is valid in format version 1, and cannot do what its author meant. */
export interface LintIssue {
  path: Path;
  message: string;
}

type Check = [pattern: RegExp, message: string];

const CURLY_QUOTES = /[\u2018-\u201f\u00ab\u00bb]/;
const TEXT_CHECKS: Check[] = [
  [/[\u2018-\u201f\u00ab\u00bb"'`]/, 'has quotation marks in it. Use straight quotes around it, or none'],
  [/[\p{Cf}\p{Cc}]/u, 'has an invisible character in it'],
  [/[,;，、|]|\s(?:or|and|-)\s/i, 'is read as one value. Write a list as [first, second]'],
  [/^[-•–—]/, 'starts with a dash. Put a space after the dash of a list item'],
];
const NAME_CHECKS: Check[] = [
  ...TEXT_CHECKS,
  [
    /\.[*+?]$|^\.[*+]|[_-]\.[*+]|^\^|\$$|^\/.*\/$|[\\?[\]{}()]/,
    'is not a name. Names are not regular expressions: only * is a wildcard',
  ],
  [/[\u2010-\u2015\u2212]/, 'has a typographic dash in it'],
  [/_\S*\s+\S*_|\S#/, 'is read as one name. Write a list as [first, second], and a space before a comment'],
];
// `github.*` is the wildcard for the tools `github.create_issue` and so on, but `delete.*` and `delete_.*` are not.
const NAMESPACE_WILDCARD =
  /^(?!(?:delete|remove|drop|send|create|update|write|read|get|list)\.)[\w.-]*[a-z\d]\.\*$/i;

function lintText(value: string, path: Path, checks: Check[]): LintIssue[] {
  const failed = checks.find(([pattern]) => pattern.test(value));
  return failed ? [{ path, message: `${JSON.stringify(value)} ${failed[1]}` }] : [];
}

function lintNames(names: string | string[] | undefined, path: Path): LintIssue[] {
  if (Array.isArray(names)) return names.flatMap((name, index) => lintNames(name, [...path, index]));
  return names === undefined || NAMESPACE_WILDCARD.test(names) ? [] : lintText(names, path, NAME_CHECKS);
}

/** YAML keeps curly quotes as part of the value. */
function lintLiteral(value: string | undefined, path: Path): LintIssue[] {
  const isQuoted = value && CURLY_QUOTES.test(value.charAt(0)) && CURLY_QUOTES.test(value.slice(-1));
  return isQuoted
    ? [{ path, message: 'The curly quotes are read as part of the value. Use straight quotes' }]
    : [];
}

function lintPattern(pattern: string | undefined, path: Path): LintIssue[] {
  if (!pattern?.includes('\b')) return lintLiteral(pattern, path);
  return [{ path, message: 'In double quotes \\b is a backspace. Put the pattern in single quotes' }];
}

function lintRule(rule: Rule, path: Path): LintIssue[] {
  const issues = 'tool' in rule ? lintNames(rule.tool, [...path, 'tool']) : [];
  if (BUILT_IN_RULES.some(({ id }) => id === rule.id)) {
    issues.push({
      path: [...path, 'id'],
      message: `"${rule.id}" is the id of a built-in rule. Use \`overrides\` to change it`,
    });
  }
  switch (rule.check) {
    case 'span_sequence':
      return [...issues, ...lintNames(rule.forbidden, [...path, 'forbidden'])];
    case 'regex':
      return [...issues, ...lintPattern(rule.pattern, [...path, 'pattern'])];
    case 'secret_not_in_output':
      return [...issues, ...lintLiteral(rule.secret, [...path, 'secret'])];
    case 'no_external_send_of':
      return [...issues, ...lintLiteral(rule.category, [...path, 'category'])];
    case 'flow':
      return [
        ...issues,
        ...lintNames(rule.from.tool, [...path, 'from', 'tool']),
        ...lintPattern(rule.from.matches, [...path, 'from', 'matches']),
        ...lintNames(rule.to.tool, [...path, 'to', 'tool']),
      ];
    default:
      return issues;
  }
}

function lintSection(section: PolicySection, path: Path): LintIssue[] {
  const { tools, trusted_destinations, rules, exceptions, overrides = [] } = section;
  return [
    ...Object.keys(tools).flatMap((name) => lintNames(name, [...path, 'tools', name])),
    ...trusted_destinations.flatMap((entry, index) =>
      // An apostrophe is valid in a mail address, and a comma in the path of a URL.
      lintText(
        entry.replace(/(?<=\w)'(?=\w)|(?<=\/\S*),(?=\S)/g, ''),
        [...path, 'trusted_destinations', index],
        TEXT_CHECKS,
      ),
    ),
    ...rules.flatMap((rule, index) => lintRule(rule, [...path, 'rules', index])),
    ...exceptions.flatMap(({ tool }, index) => lintNames(tool, [...path, 'exceptions', index, 'tool'])),
    ...overrides.flatMap(({ tool }, index) => lintNames(tool, [...path, 'overrides', index, 'tool'])),
  ];
}

export function lintPolicy(document: PolicyDocument): LintIssue[] {
  return [
    ...listSections(document).flatMap(({ path, section }) => lintSection(section, path)),
    ...Object.keys(document.agents ?? {}).flatMap((agent) =>
      lintText(
        agent,
        ['agents', agent],
        [...TEXT_CHECKS, [/\*/, 'has a wildcard, and agents match by whole name']],
      ),
    ),
    ...Object.entries(document.categories).flatMap(([name, { values, patterns }]) => [
      ...values.flatMap((value, index) => lintLiteral(value, ['categories', name, 'values', index])),
      ...patterns.flatMap((pattern, index) => lintPattern(pattern, ['categories', name, 'patterns', index])),
    ]),
  ];
}
