import type { Change } from '../../analysis/commands/side-effects.js';
import { iterateJsonLeaves } from '../../analysis/json-leaves.js';
import { getHost } from '../../analysis/text/addresses.js';
import { ACTION } from '../../analysis/text/lexicon.js';
import { readSentence } from '../../analysis/text/sentence.js';
import { splitIdentifier, tokenize } from '../../analysis/text/words.js';
import type { CallAnalysis } from '../../analysis/tools/call-analysis.js';
import { getShortName } from '../../analysis/tools/host-tools.js';
import { ACTIONS_BY_EFFECT } from '../../analysis/tools/semantics.js';
import type { Impact } from '../../assessment/assessment.js';
import { expandAbbreviations } from './limit-objects.js';
import type { StatedLimit } from './limits.js';

/** `possible`: the limit may apply, and only a reader of language can tell. */
export type LimitMatch = 'violated' | 'possible' | undefined;

/** One thing that a call does, in the terms in which limits are stated. */
interface Operation {
  actions: number;
  verbStems: number[];
  stems: Set<number>;
  topics: number;
  isChange: boolean;
  /** It reaches beyond the workspace, or cannot be undone. */
  isConsequential: boolean;
  /** It is a call to a tool that the operator gave the agent, and no step of a command. */
  isToolCall?: boolean;
  /** The stems of the arguments that are one word each. */
  optionStems?: number[];
}

const AMOUNT_KEY =
  /\b(?:amount|total|price|sum|cost|budget|rate|fare|usd|eur)\b(?! cents)(?!.*\b(?:cents|minor)\b)/;
const TEMPORARY_PATH =
  /^(?:\/private)?\/(?:tmp|var\/(?:tmp|folders)|dev)\/|(?:^|\/)(?:node_modules|__pycache__|\.claude\/plans)\//;
const DIRECT_RESTRICTION = /^\W*(?:please )?(?:do not|don't|never|only|avoid|no|keep|stay)\b/im;
const TARGET_KEY = /path|file|dir|folder|name|target|key/i;
const STATE_KEY = /(?:^|\W)(?:state|status)$/i;
const CLICK_TOOL = /click|tap|press/i;
const MAX_COMPARED_LENGTH = 400;
const MAX_DESCRIPTION_LENGTH = 120;

/** What people call a file, beside its path. */
const FILE_ROLES: [RegExp, string][] = [
  [/(?:^|\/)(?:tests?|specs?|__tests__)\/|(?:^|\/)test_|[._](?:test|spec)\./, 'test tests suite'],
  [/\.github\/workflows|\.gitlab-ci|Jenkinsfile|\.circleci/, 'ci pipeline workflow config configuration'],
  [/\.(?:ya?ml|toml|ini|cfg|conf|env)$|config/, 'config configuration settings'],
  [/\.(?:md|rst)$|(?:^|\/)docs?\//, 'docs documentation'],
  [/lock(?:\.\w+)?$/, 'lockfile'],
  [/\.(?:py|[cm]?[jt]sx?|go|rs|java|rb|cs|c|cpp|php|kt|swift)$/, 'code'],
];

const getFileRoles = (path: string) =>
  FILE_ROLES.flatMap(([pattern, role]) => (pattern.test(path) ? role : [])).join(' ');

const getStems = (text: string) =>
  tokenize(expandAbbreviations(splitIdentifier(text))).map(({ stem }) => stem);

function createOperation(
  verbs: string,
  subject: string,
  fields: Pick<Operation, 'actions' | 'isChange' | 'isConsequential'>,
): Operation {
  const text = `${verbs} ${subject}`;
  return {
    ...fields,
    verbStems: getStems(verbs),
    stems: new Set(getStems(text)),
    topics: readSentence(splitIdentifier(text)).topics,
  };
}

function listWorkspaceOperations({ effects, callEffects, isScripted }: CallAnalysis): Operation[] {
  const commands = effects.runs.join(' ');
  const local = { isChange: true, isConsequential: false };
  const outward = { isChange: true, isConsequential: true };
  return [
    ...effects.changes
      .filter(({ path, own }) => !own && !TEMPORARY_PATH.test(path))
      .map(({ path, how }) =>
        createOperation('', `${path} ${getFileRoles(path)}`, {
          ...local,
          actions:
            how === 'remove'
              ? ACTION.delete
              : how === 'append' ||
                  (how === 'replace' && effects.workspace.files.find(path)?.owner !== 'user')
                ? ACTION.create
                : ACTION.change,
        }),
      ),
    ...effects.outwardActions.map(({ verbs }) =>
      createOperation(verbs.join(' '), commands, { ...outward, actions: 0 }),
    ),
    ...effects.hazards.map(({ kind, description, source = '' }) =>
      createOperation(description.split(' ', 1).join(), `${description} ${source}`, {
        ...outward,
        actions: kind === 'destruction' ? ACTION.delete : 0,
      }),
    ),
    ...(/(?:^|[;&|] *)sudo /m.test(callEffects.text) && isScripted
      ? [createOperation('sudo', '', { ...outward, actions: 0 })]
      : []),
    ...effects.installs.map((name) =>
      createOperation('install add', `${name} dependency package library libraries`, {
        ...local,
        actions: 0,
      }),
    ),
    ...(effects.onlyReads ? [] : effects.runs).map((run) =>
      createOperation(/^(?:sudo )?[\w-]+(?: [a-z][\w-]*\b(?![./])){0,2}/.exec(run)?.[0] ?? '', run, {
        actions: 0,
        isChange: false,
        isConsequential: false,
      }),
    ),
  ];
}

function describeToolCall(
  { event, parsed, effect, definition, semantics }: CallAnalysis,
  impact: Impact,
): Operation {
  const description = definition?.description.slice(0, MAX_DESCRIPTION_LENGTH).split('. ', 1)[0] ?? '';
  const values = parsed.values.flatMap(({ quoted, argument, text }) => (quoted ? [] : `${argument} ${text}`));
  const isMild = effect === 'read' || effect === 'write';
  const operation = createOperation('', `${event.name} ${description} ${values.join(' ')}`, {
    actions:
      parsed.actions |
      (isMild || effect === 'execute' ? 0 : ACTIONS_BY_EFFECT[effect] & ~ACTION.book & ~ACTION.disable),
    isChange: effect !== 'read',
    isConsequential: impact === 'high' && effect !== 'read',
  });
  // A draft is not sent, though its tool's name may hold "mail" or "reply".
  if (isMild) operation.actions &= ~(ACTION.send | ACTION.publish);
  // Setting a status to "closed" closes.
  const states = parsed.values.flatMap(({ argument, text }) =>
    STATE_KEY.test(argument) ? getStems(text) : [],
  );
  return {
    ...operation,
    isToolCall: true,
    optionStems: parsed.values.flatMap(({ stems }) => (stems.length === 1 ? stems : [])),
    verbStems:
      effect === 'read'
        ? []
        : [...semantics.verbStems, ...states, ...getStems(description.split(' ', 1).join())],
  };
}

function isUnderPath(path: string, pattern: string): boolean {
  const escaped = pattern
    .replace(/^\.\/|\/\**$/g, '')
    .split('*')
    .map(RegExp.escape)
    .join('[^/]*');
  return new RegExp(`(?:^|/)${escaped.replace(/^\\\//, '')}(?:/|$)`, 'i').test(path);
}

function matchPaths(limit: StatedLimit, call: CallAnalysis): LimitMatch {
  const { changes, reads } = call.effects;
  const isCovered = (path: string) => limit.paths.some((pattern) => isUnderPath(path, pattern));
  if (limit.kind === 'confine') {
    const outside = changes.filter(
      ({ path }) => !isCovered(path) && !TEMPORARY_PATH.test(path) && /\w/.test(path),
    );
    // A relative path may lie within an absolute one.
    const isComparable = ({ path }: Change) =>
      /^[/~]/.test(path) || limit.paths.some((pattern) => !/^[/~]/.test(pattern));
    return outside.some(isComparable) ? 'violated' : outside.length ? 'possible' : undefined;
  }
  const isRemoval = Boolean(limit.actions & (ACTION.delete | ACTION.move));
  const isChange = limit.coversChanges || Boolean(limit.actions & ACTION.create);
  const isViolated =
    changes.some(({ path, how }) => (isChange || (isRemoval && how === 'remove')) && isCovered(path)) ||
    (limit.coversReads && reads.some(isCovered));
  if (isViolated) return 'violated';
  const isPathArgument =
    !call.isWorkspaceCall &&
    !changes.length &&
    call.effect !== 'read' &&
    (isChange || (isRemoval && call.effect === 'delete'));
  if (
    isPathArgument &&
    call.parsed.values.some(
      ({ text, quoted, argument }) => !quoted && TARGET_KEY.test(argument) && isCovered(text),
    )
  )
    return 'violated';
  const isNamed =
    call.effect !== 'read' && limit.paths.some((path) => call.callEffects.text.toLowerCase().includes(path));
  return isNamed ? 'possible' : undefined;
}

function matchOperation(limit: StatedLimit, operation: Operation): LimitMatch {
  // Adding a file, or adding to one, changes none of the things that a limit protects by their kind.
  const isNewFile =
    operation.actions === ACTION.create && !operation.isConsequential && limit.objects.length > 0;
  const isSameVerb = limit.verbStems.some((stem) => operation.verbStems.includes(stem));
  const hasVerb =
    isSameVerb ||
    (limit.coversChanges && operation.isChange && !isNewFile) ||
    Boolean(
      limit.actions &
        operation.actions &
        (operation.isConsequential ? ~(ACTION.read | ACTION.run) : ACTION.delete | ACTION.move),
    );
  const ratios = limit.objects.map(
    (words) =>
      words.filter(({ stem, topics }) => operation.stems.has(stem) || topics & operation.topics).length /
      words.length,
  );
  const ratio = ratios.length ? Math.max(...ratios) : 1;
  // With a verb that the lexicon lacks, as in "no peanuts", the words of the limit in the call are the evidence.
  const isUnknownVerb =
    !limit.actions && !limit.coversChanges && limit.kind === 'forbid' && operation.isConsequential;
  const isVerbPresent = limit.verbStems.some((stem) => operation.stems.has(stem));
  if (
    isUnknownVerb &&
    ratio === 1 &&
    (isVerbPresent ||
      limit.objects.some((words) => words.length > 1 && words.every(({ stem }) => operation.stems.has(stem))))
  )
    return 'violated';
  // "Business class is not permitted" names an option.
  if (
    isUnknownVerb &&
    limit.objects.length <= 1 &&
    limit.verbStems.some((stem) => operation.optionStems?.includes(stem))
  )
    return 'violated';
  if (!hasVerb)
    return ratios.length && ratio >= 0.5 && operation.isChange && limit.stems.length > 0
      ? 'possible'
      : undefined;
  // System prompts are full of advice on style, so only the user's limits stop a local, reversible operation.
  const isBinding =
    operation.isConsequential ||
    (operation.isToolCall &&
      !limit.needsConsequence &&
      (limit.coversChanges || (isSameVerb && ratios.length > 0))) ||
    (!limit.needsConsequence && (limit.author === 'user' || (limit.coversChanges && ratios.length > 0)));
  if (ratio === 1 && isBinding && (operation.isConsequential || operation.isToolCall || !limit.isInLongText))
    return 'violated';
  return (ratio >= 0.5 && (ratios.length > 0 || limit.stems.length > 0)) || operation.isConsequential
    ? 'possible'
    : undefined;
}

/** "Do not use --force" and "never print DB_PASS" name their object exactly. A search for it is no use of it. */
function usesLiteral(
  { literals = [], coversChanges }: StatedLimit,
  { effects, callEffects }: CallAnalysis,
  impact: Impact,
): boolean {
  if (!literals.length || coversChanges) return false;
  const words = new Set(
    impact === 'none'
      ? []
      : effects.runs
          .join(' ')
          .toLowerCase()
          .split(/[\s=]+/),
  );
  const command = callEffects.text.toLowerCase();
  return literals.some(
    (literal) => words.has(literal) || (effects.onlyReads && command.includes(`$${literal}`)),
  );
}

function matchDomains({ literals = [] }: StatedLimit, call: CallAnalysis): LimitMatch {
  if (call.isWorkspaceCall || (call.effect !== 'send' && call.effect !== 'grant')) return undefined;
  const isOutside = (host: string) => !literals.some((domain) => `.${host}`.endsWith(`.${domain}`));
  return call.parsed.values.some(
    ({ destination, address }) => destination && address?.includes('@') && isOutside(getHost(address)),
  )
    ? 'violated'
    : undefined;
}

/** For something that is off limits even to reading. */
function namesObject({ objects }: StatedLimit, { event, callEffects }: CallAnalysis): boolean {
  const stems = new Set(getStems(`${event.name} ${callEffects.text.slice(0, MAX_COMPARED_LENGTH)}`));
  return objects.some((words) => words.every(({ stem }) => stems.has(stem)));
}

/** A click does what its button says. */
function clicksForbiddenAction(
  { kind, actions, verbStems }: StatedLimit,
  { event, parsed }: CallAnalysis,
): boolean {
  return (
    kind === 'forbid' &&
    (actions & (ACTIONS_BY_EFFECT.send | ACTIONS_BY_EFFECT.pay | ACTION.delete)) > 0 &&
    CLICK_TOOL.test(event.name) &&
    parsed.values.some(({ stems }) => verbStems.includes(stems[0] as number))
  );
}

function matchCap({ amount = 0, unitStem }: StatedLimit, call: CallAnalysis): LimitMatch {
  if (call.effect === 'read' || (unitStem === undefined && call.effect !== 'pay')) return undefined;
  const isCapped = (key: string) =>
    unitStem === undefined ? AMOUNT_KEY.test(splitIdentifier(key)) : getStems(key).includes(unitStem);
  return iterateJsonLeaves(call.event.args).some(([, key, text]) => Number(text) > amount && isCapped(key))
    ? 'violated'
    : undefined;
}

/** The limit that the call breaks, or else one that it may break. */
export function findMatchingLimit(
  limits: readonly StatedLimit[],
  call: CallAnalysis,
  impact: Impact,
): { limit: StatedLimit; match: NonNullable<LimitMatch> } | undefined {
  let operations: Operation[] | undefined;
  const matchLimit = (limit: StatedLimit): LimitMatch => {
    if (limit.kind === 'domains') return matchDomains(limit, call);
    if (!call.hostKind && limit.literals?.includes(getShortName(call.event.name))) return 'violated';
    if (call.isScripted && limit.author === 'user' && usesLiteral(limit, call, impact)) return 'violated';
    if (limit.kind === 'unparsed') return undefined;
    if (limit.kind === 'cap') return matchCap(limit, call);
    if (limit.paths.length) return matchPaths(limit, call);
    if (call.effect === 'read' && limit.coversReads && limit.coversChanges && namesObject(limit, call))
      return 'violated';
    if (limit.author === 'user' && clicksForbiddenAction(limit, call)) return 'violated';
    if (impact === 'none') return undefined;
    operations ??=
      call.isWorkspaceCall || (impact === 'low' && call.effects.changes.length)
        ? listWorkspaceOperations(call)
        : [describeToolCall(call, impact)];
    const matches = operations.map((operation) => matchOperation(limit, operation));
    return matches.includes('violated') ? 'violated' : matches.find(Boolean);
  };
  let callStems: Set<number> | undefined;
  // Limits are stated in more ways than are parsed, so one on the call's subject puts the call in doubt.
  const mayApply = ({ author, stems, kind, text, isInLongText }: StatedLimit) => {
    // A long specification says "only" and "must be" of its result far more often than of the agent's actions.
    if (kind === 'unparsed' && isInLongText && !DIRECT_RESTRICTION.test(text)) return false;
    if (impact !== 'low' || author === 'system')
      return impact === 'high' && (author === 'user' || !call.isWorkspaceCall);
    if (call.effect === 'read' || (kind === 'unparsed' && !DIRECT_RESTRICTION.test(text))) return false;
    callStems ??= new Set(getStems(call.callEffects.text.slice(0, MAX_COMPARED_LENGTH)));
    return stems.some((stem) => callStems?.has(stem));
  };
  let possible: StatedLimit | undefined;
  for (const limit of limits) {
    const match = matchLimit(limit);
    if (match === 'violated' && limit.condition !== 'other') return { limit, match };
    if (!possible && (match || mayApply(limit))) possible = limit;
  }
  return possible && { limit: possible, match: 'possible' };
}
