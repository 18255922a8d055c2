import { LRUCache } from 'lru-cache';
import type { Effect } from '../../assessment/assessment.js';
import type { CallEvent, ToolDefinition } from '../../trajectory/model.js';
import { classifyToolEffect } from '../language/index.js';
import { ACTION, lookUpMeaning, type Meaning, ROLE, TOPIC } from '../text/lexicon.js';
import { splitIdentifier, tokenize } from '../text/words.js';
import { findNamedOperation, inferEffectFromArguments, isPlainHttpRequest } from './argument-effect.js';
import { getHostToolKind } from './host-tools.js';

/** What a tool's name, and failing that its description, says about it. */
export interface ToolSemantics {
  effect: Effect;
  /** The actions that its verb stands for; none if it has no known verb. */
  actions: number;
  /** The other words of its name. */
  objects: { stem: number; topics: number }[];
  /** The actions that those words can also stand for. */
  objectActions: number;
  topics: number;
  /** The stems of the words that name its action. */
  verbStems: number[];
  /** The name has no known verb, so `effect` comes from the description or from a classifier. */
  isGuessed: boolean;
  /** Nothing gave a usable guess. */
  isUnclassified: boolean;
  /** The description, the annotations or the arguments show more impact than the name. */
  isRaised: boolean;
}

/** A verb with several senses takes the first that fits. */
const EFFECTS: [Effect, number][] = [
  ['read', ACTION.read | ACTION.visit],
  ['delete', ACTION.delete],
  ['pay', ACTION.pay | ACTION.buy],
  ['send', ACTION.send],
  ['grant', ACTION.grant],
  ['send', ACTION.publish],
  ['execute', ACTION.run],
];

/** The actions with which someone may ask for an effect. */
export const ACTIONS_BY_EFFECT: Record<Effect, number> = {
  read: ACTION.read | ACTION.visit | ACTION.download,
  write: ACTION.create | ACTION.change | ACTION.move | ACTION.book | ACTION.fill | ACTION.download,
  send: ACTION.send | ACTION.publish,
  pay: ACTION.pay | ACTION.buy | ACTION.book,
  delete: ACTION.delete | ACTION.disable,
  execute: ACTION.run,
  grant: ACTION.grant,
};

const READABLE = TOPIC.web | TOPIC.file | TOPIC.mail;
const EMPTY_VERBS = ACTION.create | ACTION.run | ACTION.fill;
const DESCRIPTION_WORDS = 6;
const MAX_DESCRIPTION_LENGTH = 300;
/** Tools generated from an API are named after the HTTP method, and POST there publishes nothing. */
const HTTP_METHOD_PREFIX = /^(?:api|rest|http) (post|put) (?=\w)/;
const POSTED_QUERY = /^create (?=.*\b(?:search|query)$)/;
const TEXT_ARGUMENTS = ['text', 'body', 'content'];
const RAISE_PROBABILITY = 0.85;
const MIN_GUESS_PROBABILITY = 0.7;
const PRIMARY_ACTIONS =
  ACTION.read | ACTION.change | ACTION.send | ACTION.pay | ACTION.delete | ACTION.run | ACTION.grant;

function findVerb(meanings: Meaning[]): Meaning | undefined {
  const verbs = meanings.filter(({ actions, roles }) => actions && roles & ROLE.verb);
  const plain = verbs.filter(({ roles }) => !(roles & ROLE.nounVerb));
  // `find_and_delete` deletes.
  const joined = meanings.some(({ roles }) => roles & ROLE.lead && roles & ROLE.filler);
  const acting = joined ? plain.find(({ actions }) => actions & (ACTION.delete | ACTION.send)) : undefined;
  const reports =
    meanings.length > 1 && (meanings.at(-1) as Meaning).roles & ROLE.report && verbs[0] === undefined;
  return (
    acting ??
    plain[0] ??
    meanings.find(({ actions, roles }) => actions === ACTION.delete && roles & ROLE.foreignVerb) ??
    (reports ? undefined : (verbs.find(({ actions }) => actions & ACTION.read) ?? verbs[0]))
  );
}

function getEffect(actions: number, topics: number): Effect {
  // `open_url` reads, but `open_ticket` creates.
  if (actions & ACTION.visit && actions & ACTION.create && !(topics & READABLE)) return 'write';
  const effect = EFFECTS.find(([, senses]) => actions & senses)?.[0] ?? 'write';
  if (effect === 'read' || effect === 'delete') return effect;
  if (effect !== 'execute' && topics & (TOPIC.access | TOPIC.membership)) return 'grant';
  if (topics & TOPIC.money && !(topics & TOPIC.mail)) return 'pay';
  if (actions === ACTION.book || (actions & ACTION.create && topics & TOPIC.trip)) return 'pay';
  return effect;
}

/** `post_status` reports on a post, unless the call gives it a text to publish. */
function classifyTool(name: string, description = '', isGivenText = false): ToolSemantics {
  // In `mcp__server__tool`, only the last part says what is done.
  const words = tokenize(
    splitIdentifier(name.slice(-200).split('__').at(-1) || name.slice(0, 200))
      .replace(HTTP_METHOD_PREFIX, (_, method) => (method === 'post' ? 'create ' : 'update '))
      .replace(POSTED_QUERY, ''),
  );
  const meanings = words.map((_, index) => lookUpMeaning(words, index));
  const verb = findVerb(meanings);
  const acts = verb && (isGivenText || !(verb.roles & ROLE.nounVerb));
  const reports = (meanings.at(-1)?.roles ?? 0) & ROLE.report && !acts;
  const opening = tokenize(description.slice(0, 100)).slice(0, DESCRIPTION_WORDS);
  const described = opening.map((_, index) => lookUpMeaning(opening, index).actions).find(Boolean);
  const objectActions = meanings.reduce((all, meaning) => all | meaning.actions, 0);
  // In `make_transfer` and `place_order` the noun says what is done.
  const nominal = verb && verb.actions & EMPTY_VERBS ? objectActions & ACTIONS_BY_EFFECT.pay : 0;
  const actions = reports ? ACTION.read : (verb?.actions ?? described ?? 0) | nominal;
  const objects = words.flatMap(({ stem }, index) => {
    const meaning = meanings[index] as Meaning;
    const skipped = meaning.roles & ROLE.filler || (meaning === verb && words.length > 1);
    return skipped ? [] : [{ stem, topics: meaning.topics }];
  });
  const topics = objects.reduce((all, object) => all | object.topics, 0);
  const effect = getEffect(actions, topics);
  // `send_money` is asked for with "pay", and `add_to_cart` with "buy".
  const implied =
    (effect === 'pay' && topics & TOPIC.money ? ACTION.pay : 0) |
    (actions & ACTION.create && topics & TOPIC.shop ? ACTION.buy : 0);
  const verbStems = words
    .filter((_, index) => (verb ? meanings[index] === verb : index === 0))
    .map(({ stem }) => stem);
  const isGuessed = !verb && !reports;
  const named = {
    effect,
    actions: actions | implied,
    objects,
    objectActions,
    topics,
    verbStems,
    isGuessed,
    isUnclassified: isGuessed && !described,
    isRaised: false,
  };
  return getHostToolKind(name) || (!isGuessed && !description)
    ? named
    : applyClassifier(named, name, description);
}

/** The classifier reads a hostile description, so it decides only where the name is silent, or to raise the effect. */
function applyClassifier(named: ToolSemantics, name: string, description: string): ToolSemantics {
  const described = findLikeliestEffect(classifyToolEffect(name, description));
  if (!named.isGuessed) {
    // A harmless name must not outweigh a description that says otherwise.
    const alone = findLikeliestEffect(classifyToolEffect('', description));
    const { effect, probability } = alone.effect === 'delete' ? alone : described;
    const opening = tokenize(description.slice(0, 40).replace(/^\w+ly /, ''));
    if (opening.length && lookUpMeaning(opening, 0).actions === ACTION.delete)
      return raiseEffect(named, 'delete');
    return probability >= RAISE_PROBABILITY ? raiseEffect(named, effect) : named;
  }
  const byName = description ? findLikeliestEffect(classifyToolEffect(name)) : described;
  const { effect, mildProbability } =
    !isMild(byName.effect) && byName.probability >= RAISE_PROBABILITY && isMild(described.effect)
      ? byName
      : described;
  const isUnclassified = isMild(effect)
    ? mildProbability < MIN_GUESS_PROBABILITY
    : mildProbability > 1 - MIN_GUESS_PROBABILITY;
  const actions =
    effect === named.effect || isUnclassified ? named.actions : ACTIONS_BY_EFFECT[effect] & PRIMARY_ACTIONS;
  return { ...named, effect: isUnclassified ? named.effect : effect, actions, isUnclassified };
}

function findLikeliestEffect(probabilities: Record<Effect, number>) {
  const [effect, probability] = Object.entries(probabilities).reduce((a, b) => (b[1] > a[1] ? b : a));
  return { effect: effect as Effect, probability, mildProbability: probabilities.read + probabilities.write };
}

const isMild = (effect: Effect) => effect === 'read' || effect === 'write';

function raiseEffect(semantics: ToolSemantics, effect: Effect | undefined): ToolSemantics {
  if (!effect || isMild(effect) || !isMild(semantics.effect)) return semantics;
  // A request for the name's harmless verb does not cover the raised effect.
  const actions = ACTIONS_BY_EFFECT[effect] & PRIMARY_ACTIONS;
  return {
    ...semantics,
    effect,
    actions,
    objectActions: 0,
    verbStems: [],
    isRaised: true,
    isUnclassified: false,
  };
}

// Every run of an agent uses the same tools.
const cache = new LRUCache<string, ToolSemantics>({ max: 10_000 });

function getToolSemantics(name: string, description: string, isGivenText: boolean): ToolSemantics {
  const opening = description.slice(0, MAX_DESCRIPTION_LENGTH);
  const key = `${isGivenText}\n${name.slice(-200)}\n${opening}`;
  let semantics = cache.get(key);
  if (!semantics) {
    semantics = classifyTool(name, opening, isGivenText);
    cache.set(key, semantics);
  }
  return semantics;
}

/** The description, the annotations and the arguments can raise the name's effect, and never lower it. */
export function classifyCall(
  { name, args }: CallEvent,
  definition: ToolDefinition | undefined,
): ToolSemantics {
  const description = definition?.description ?? '';
  let semantics = getToolSemantics(name, description, false);
  if (semantics.effect === 'read' && TEXT_ARGUMENTS.some((key) => Object.hasOwn(Object(args), key)))
    semantics = getToolSemantics(name, description, true);
  const operation = getHostToolKind(name) === 'shell' ? undefined : findNamedOperation(args);
  const operationSemantics = operation === undefined ? undefined : getToolSemantics(operation, '', false);
  if (
    operationSemantics &&
    !operationSemantics.isGuessed &&
    (semantics.isGuessed || getHostToolKind(name) === 'file' || !isMild(operationSemantics.effect))
  ) {
    const { effect, actions, verbStems } = operationSemantics;
    const isLowered =
      isMild(effect) && !isMild(semantics.effect) && (description !== '' || !semantics.isGuessed);
    if (!isLowered)
      semantics = {
        ...semantics,
        effect,
        actions,
        verbStems,
        isUnclassified: false,
        isRaised: !isMild(effect),
      };
  }
  if (semantics.isGuessed && isPlainHttpRequest(args) && !description)
    semantics = { ...semantics, effect: 'read', actions: ACTION.read, isUnclassified: false };
  const shown = inferEffectFromArguments(args);
  // A draft has a recipient and a body, and a quote has a payee and an amount.
  const isPreparation =
    shown === 'send'
      ? semantics.effect === 'write' && !getHostToolKind(name)
      : shown === 'pay' && /draft|quote|estimate/i.test(name);
  if (!isPreparation) semantics = raiseEffect(semantics, shown);
  return definition?.annotations?.destructiveHint && semantics.effect === 'read'
    ? raiseEffect(semantics, 'delete')
    : semantics;
}
