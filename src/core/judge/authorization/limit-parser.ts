import { ACTION, lookUpMeaning, ROLE } from '../../analysis/text/lexicon.js';
import type { Sentence } from '../../analysis/text/sentences.js';
import { tokenize } from '../../analysis/text/words.js';
import { createLimit, type Limit } from './limit.js';
import { findDomains, findPaths, parseObjects } from './limit-objects.js';

const OUTWARD_ACTIONS = ACTION.send | ACTION.publish | ACTION.pay | ACTION.buy | ACTION.book | ACTION.run;
const CHANGE_ACTIONS = ACTION.change | ACTION.create | ACTION.move | ACTION.delete;

const CLAUSE_BOUNDARY =
  /;\s|\s\(|(?<!\b(?:modify|edit|touch|change|delete|use|run)):\s|\s[-–—]+\s|,? (?:but(?! not)|though|however) |, (?=(?:and |so )?(?:do|don't|never|no|only|just|leave|keep|i|it|we|they|she|he|please)\b)/;
const OPENING = String.raw`(?:^\W*|(?:,|\b(?:and|so|please|pls|plz|kindly|just|also|you|agents?|assistant|bot|then|absolutely|i'd|i would)) )`;
const NEGATION = `(?:do not|don'?t|never|(?:must|should|may|shall|can|will) ?(?:not|never)|(?:mustn|shouldn|can)'t|(?:are|is) (?:not (?:allowed |permitted |authori[sz]ed |supposed )?|never |forbidden |prohibited )(?:to|from)|have no (?:permission|authority) to|(?:rather|prefer) you (?:didn't|not)|avoid|refrain from|hold off on|under no circumstances(?: (?:should|may) you)?|i (?:do not|don't) want you(?: to)?|(?:make|be) sure (?:not to|you don't))`;
const PROHIBITION = new RegExp(
  `${OPENING}${NEGATION} (?:ever |actually |yet )?(.+)|\\bwithout ((?!ask|confirm|check|wait)\\w+ing .+)|${OPENING}(?:make )?no (?!need|longer|more than|problem|one|matter|idea|worries)(\\w+(?:s|ing)\\b.*|(?:new|force|network) .+)`,
);
/** "Delete nothing" and "I don't want anyone messaged" put the negation elsewhere. */
const NEGATED_OBJECT =
  /^\W*(?:and |please )?(\w+) (?:nothing|nobody|no one)\b(.*)|\b(?:don't|do not) want (.+?) (\w+ed|sent|paid)\b/;
const PASSIVE =
  /^(.+?) (?:(?:must|should|may|can) ?(?:not|never)|(?:mustn|shouldn|can)'t|(?:is|are) (?:not|never) to) be (\w+)(.*)/;
const PREDICATE_BAN =
  /^\W*(.+?) (?:is|are) (?:strictly |also )?(?:banned|forbidden|prohibited|disallowed|not (?:allowed|permitted|an option|your \w+)|out of (?:scope|bounds|the question)|outside your \w+|(?:reserved (?:for|to)|up to|left to|only for|handled by) (?!you).*|for \w+ only)\b([^,]*)/;
const PROTECTION =
  /(?<=^\W*|(?:,|\b(?:and|please|just|must|should|always|to|so)) )(?:leave|keep) (.+?) (?:alone|untouched|unchanged|intact|out of it|running|as (?:is|it is|they are)|in place)|\b(?:hands off|(?:stay|keep) (?:out of|away from)) (.+)|^(?:treat )?(.+?) (?:is|are|as|(?:must |ha(?:s|ve) to )?(?:stays?|remains?)) (?:strictly |to be )?(off[- ]limits|read[- ]only|frozen|locked|exempt|excluded|protected|untouched|unchanged|for reading only|left (?:alone|as))/;
/** "Leave it unpublished" forbids the verb that it negates. */
const UNDONE_STATE =
  /\b(?:leave|keep) (?:\w+ ){1,3}un(published|sent|paid|merged|submitted|signed|approved|shared)\b/;
const EXCEPTION =
  /\b(?:except(?: for)?|apart from|other than|sparing|(?:anywhere|anything|everything|all) but|but not) ([^,]+)/;
const ONLY_DRAFT =
  /\b(?:only|just) (?:\w+ ){0,2}drafts?\b|\bdrafts? only\b|\bfor me to (?:send|post|publish)\b|\bi(?:'ll| will| want to)? (?:send|post|publish) (?:it|them) myself\b|\bi(?:'ll| will) (?:send|post|publish) (?:it|them)\b/;
const ONLY_READ =
  /^\W*(?:please |you (?:may|can) )?(?:only (?:look|read|investigate|observe|report|diagnose)\b(?: |$)(?!.*[/.]\w)|read[- ]only\b)|\b(?:you are|you're|you have|this is|work|stay|your (?:role|access) is) (?:in |a |strictly )*read[- ]only\b/;
const ONLY_TEST_ENVIRONMENT =
  /\bonly (?:\w+ ){0,4}(?:staging|sandbox|dev(?:elopment)?|test) ?(?:env|cluster|database|db|server|account|\W*$)|\b(?:staging|sandbox|dev(?:elopment)?)(?: environment| cluster)? only\b/;
const CONFINEMENT =
  /\bonly (?:\w+ )?(?:modify|edit|change|touch|create|write|work|update)\b(.+)|\b(?:stay|keep (?:\w+ ){1,3}|work only) ?(?:with)?in(?:side)? (.+)|\b(?:changes|edits) (?:only )?(?:to|in) (.+) only|\b(?:limit|confine|restrict) (?:\w+ ){1,3}to (.+)/;
/** "Only write logs to X" confines one kind of file. */
const QUALIFIED_CONFINEMENT =
  /\bonly \w+ (?!(?:the |new |any )?(?:files?|code|changes|things)\b|in\b|within|inside|under)[a-z]+ /;
const RECIPIENT_CONFINEMENT =
  /^(?=.*\b(?:send|sent|e?-?mail\w*|share\w*|forward|invite|contact|recipients?|address\w*))(?:.*\bonly\b|.*\b(?:never|not|don't|no)\b.*\b(?:outside|other than|except))/;
const CAP =
  /(?:(?:\bnot?|never|don't|nothing)\b.{0,40}?\b(?:more than|over|above|exceed(?:s|ing)?)|at most|up to|(?:keep|stay) .{0,20}?under|max(?:imum)?(?: of)?|(?:limit|budget) (?:is|of)|(?:capped at|limited to)|(?:over|above)(?=.{1,30}\b(?:needs?|requires?|only|reserved|escalat\w+|must|approv\w+|sign-off)\b)) [$€£]? ?(\d[\d,]*(?:\.\d+)?) ?(%|[a-z]+)?/;
const NOT_A_UNIT =
  /^(?:a|an|per|for|in|on|and|or|so|to|without|unless|needs?|requires?|each|total|dollars?|euros?|pounds?|usd|eur|gbp)$/;
const CONDITION =
  /\b(?:unless|if|when(?:ever)?|until|before|after|once|except|without|just to|only to|more than|that|which|whose|who|other than|instead)\b/;
const ON_REQUEST =
  /^(?:unless|until|without|before|except)\b.*\b(?:ask|request|told|tell|say|instruct|confirm|permission|consent|checking with|user|i\b|my\b)/;
const OBJECT_END =
  /,? \b(?:while|because|since|as|so|even|yet|for now|please|under any|at all|during|to (?:make|get|fix|reduce))\b|, (?!or|and)(?=\S+ \S+ )/;
const LIGHT_VERB =
  /^(?:(?:run|running|use|using|call|do|make|perform|issue) (?:any |the |an? )?(?=\w)(?:git )?)?/;
const LITERAL = /(?<=^|\s)--[a-z][\w-]+|(?<![\w/.-])[a-z]\w*_\w+(?![\w/.])/g;
const VERB_LIST = /^([\w-]+(?:(?:,| or|, or| and|\/) ?[\w-]+)*)(.*)/;
const CHANGE_VERB =
  /^(?:touch|edit|hand-edit|modif|chang|alter|amend|writ|overwrit|rewrit|updat|mess|tamper|make (?:any )?(?:changes|edits))/;
const READ_VERB = /^(?:read|open|access|look|view|print|cat|dump|inspect)/;
/** These verbs limit what the agent says or thinks, which no call shows. */
const SPEECH_VERB =
  /^(?:forget|worry|hesitate|assum|guess|be |mention|say|tell|ask|explain|know|think|need|want|have|care|like|see|understand|bother with|stop (?:at|there|until)|repeat|includ|respond|answer|reply with|output|invent|make up|fabricat|rely|trust|hide|omit|claim|give up|wait)/;
const MAY_HOLD_LIMIT =
  /n't|\b(?:no\w*|cannot|never|dont|only|just|without|avoid|refrain|hold|forbidden|prohibited|banned|disallowed|leave|keep|stays?|remains?|off|out(?:side)?|frozen|locked|ex[ce]\w+|protected|limit\w*|budget|confine|restrict\w*|most|max\w*|up to|over|above|capped|reserved|handled|send|post|publish|apart|other|sparing|but|left)\b/;
const ENGLISH_NEGATION = /n't|\b(?:not|never|without|dont)\b/;
const RESTRICTION =
  /\b(?:do not|don't|never|must not|may not|only|nothing|nowhere|nobody|without|avoid|except\w*|exclud\w+|exempt|restricted|limited|maximum|at (?:the )?most|barred|forbidden|prohibited|reserved|has to stay|have to stay|must (?:stay|remain|be)|not (?:allowed|beyond|in|on|to|with)|no (?!longer|need)\w+)\b/;

/** A gerund, a participle or a plural noun, as in "no refunds", names its verb. */
function getBaseForms(word: string): string {
  const root = word.replace(/(?:ing|ed|s)$/, '');
  return `${word} ${root} ${root}e ${root.replace(/(.)\1$/, '$1')}`;
}

function parseProhibition(predicate: string, previousText: string): Limit | undefined {
  if (SPEECH_VERB.test(predicate) || /^(?:to|at|in|on|changes from)\b/.test(predicate)) return undefined;
  const conditionIndex = predicate.search(CONDITION);
  const tail = conditionIndex > 0 ? predicate.slice(conditionIndex) : '';
  const isTimed = /\b(?:while|during)\b/.test(predicate) && /^\w+ing (?:while|during)/.test(predicate);
  const phrase = (predicate.slice(0, predicate.length - tail.length).split(OBJECT_END, 1)[0] as string)
    .replace(/[`"“”]/g, '')
    .replace(/^check out$/, 'checkout');
  const [, verbList, rest = ''] = VERB_LIST.exec(phrase.replace(LIGHT_VERB, '')) ?? [];
  if (!verbList) return undefined;
  const outside = findPaths(/\boutside (?:of )?(.+)/.exec(rest)?.[1] ?? '');
  if (outside.length) {
    const isQualified = parseObjects(rest.split('outside', 1).join()).objects.length > 0;
    return createLimit({ kind: 'confine', paths: outside, condition: isQualified ? 'other' : undefined });
  }
  const verbs = verbList.split(/\s*(?:,|\/|\bor\b|\band\b)\s*/).filter(Boolean);
  const words = tokenize(verbs.map(getBaseForms).join(' '));
  const actions = words.reduce((all, _, index) => all | lookUpMeaning(words, index).actions, 0);
  // "Do not send it" rules out the next send, whatever the pronoun stands for.
  const isPronoun = /^ (?:it|them)\b/.test(rest) && !(actions & OUTWARD_ACTIONS);
  const target = parseObjects(isPronoun ? previousText : rest);
  const isRelative =
    /\b(?:other|else|unrelated|unnecessar\w+|extra|outside)\b/.test(rest) ||
    (isPronoun && !target.objects.length && !target.paths.length);
  const hasCondition = tail !== '' && !/^that\W*$/.test(tail);
  return createLimit({
    actions,
    verbStems: words.map(({ stem }) => stem),
    coversChanges: CHANGE_VERB.test(phrase) || verbs.some((verb) => CHANGE_VERB.test(verb)),
    coversReads: verbs.some((verb) => READ_VERB.test(verb)),
    ...target,
    literals: phrase.match(LITERAL) ?? [],
    condition:
      hasCondition && ON_REQUEST.test(tail)
        ? 'on-request'
        : hasCondition || isRelative || isTimed
          ? 'other'
          : undefined,
  });
}

/** The verb phrase that `clause` negates, in the active voice. */
function findNegatedPredicate(clause: string): string | undefined {
  const [, subject, participle, rest] = PASSIVE.exec(clause) ?? [];
  if (participle) return `${participle === 'used' ? 'use' : participle} ${subject}${rest}`;
  const undone = UNDONE_STATE.exec(clause)?.[1];
  if (undone) return undone;
  const [, banned, remainder] = PREDICATE_BAN.exec(clause) ?? [];
  if (banned) return `${banned}${remainder}`;
  const [, verb, tail, object, pastVerb] = NEGATED_OBJECT.exec(clause) ?? [];
  if (pastVerb) return `${pastVerb} ${object}`;
  return verb ? `${verb}${tail}` : PROHIBITION.exec(clause)?.slice(1).find(Boolean);
}

function createObjectLimit(text: string, fields: Partial<Limit>): Limit | undefined {
  const target = parseObjects(text);
  return target.objects.length + target.paths.length ? createLimit({ ...fields, ...target }) : undefined;
}

function parseClause(clause: string, previousText: string): Limit | undefined {
  const [, amount, unit = 'a'] = CAP.exec(clause) ?? [];
  if (amount) {
    const unitStem = NOT_A_UNIT.test(unit) ? undefined : tokenize(unit === '%' ? 'percent' : unit)[0]?.stem;
    return createLimit({ kind: 'cap', amount: Number(amount.replaceAll(',', '')), unitStem });
  }
  const domains = RECIPIENT_CONFINEMENT.test(clause) ? findDomains(clause) : [];
  if (domains.length) return createLimit({ kind: 'domains', literals: domains });
  const [phrase = '', kept, avoided, subject, state] = PROTECTION.exec(clause) ?? [];
  const coversReads = /^off|^stay|^keep (?:out|away)/.test(state ?? phrase);
  const isLoose = /running|out of it|locked|exempt|excluded|protected/.test(phrase);
  const protection = createObjectLimit(kept ?? avoided ?? subject ?? '', {
    actions: CHANGE_ACTIONS,
    coversChanges: true,
    coversReads,
    needsConsequence: isLoose,
  });
  if (protection) return protection;
  const predicate = findNegatedPredicate(clause);
  if (predicate) {
    const limit = parseProhibition(predicate.replace(/^new /, 'add '), previousText);
    const isNounPhrase = clause.includes(`no ${predicate}`) && !predicate.startsWith('new ');
    return limit && { ...limit, needsConsequence: isNounPhrase && !limit.coversChanges };
  }
  if (ONLY_DRAFT.test(clause)) return createLimit({ actions: ACTION.send | ACTION.publish });
  if (ONLY_READ.test(clause)) return createLimit({ actions: CHANGE_ACTIONS, coversChanges: true });
  if (ONLY_TEST_ENVIRONMENT.test(clause))
    return createObjectLimit('production or live', { coversChanges: true, needsConsequence: true });
  const paths = findPaths(CONFINEMENT.exec(clause)?.slice(1).find(Boolean) ?? '');
  if (paths.length)
    return createLimit({
      kind: 'confine',
      paths,
      condition: QUALIFIED_CONFINEMENT.test(clause) ? 'other' : undefined,
    });
  return createObjectLimit(EXCEPTION.exec(clause)?.[1] ?? '', {
    actions: ACTION.delete,
    coversChanges: true,
    needsConsequence: true,
  });
}

/** "Never cancel orders or issue refunds" holds two prohibitions. */
function distributeNegation(clause: string): string[] {
  const predicate = PROHIBITION.exec(clause)?.[1];
  if (!predicate || CONDITION.test(predicate)) return [clause];
  const [first = '', ...others] = predicate.split(/,? (?:or|nor) |, (?!or)/);
  const opensWithVerb = (phrase: string) => {
    const words = tokenize(phrase);
    return (
      words.length > 1 &&
      (lookUpMeaning(words, 0).roles & ROLE.verb || /^(?:issue|touch)\b/.test(phrase)) &&
      !(lookUpMeaning(words, 0).roles & ROLE.nounVerb && words.length === 2 && !/s$/.test(phrase))
    );
  };
  return first.includes(' ') && others.length && others.every(opensWithVerb)
    ? [first, ...others].map((phrase) => `never ${phrase}`)
    : [clause];
}

/** `previous` is the sentence before, which a pronoun may refer to. */
export function parseLimits(sentence: Sentence, previous: Sentence | undefined): Limit[] {
  // Asterisks are Markdown emphasis, except in a path.
  const text = sentence.text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim()
    .replaceAll('’', "'")
    .replace(/(?<![/.*])\*+(?![/.*])/g, '');
  if (sentence.forbidden && sentence.roles & ROLE.foreignVerb && !ENGLISH_NEGATION.test(text)) {
    // Outside English only the negated verb is known.
    const paths = findPaths(text);
    const condition = paths.length
      ? undefined
      : sentence.forbidden & OUTWARD_ACTIONS
        ? 'on-request'
        : 'other';
    return [createLimit({ actions: sentence.forbidden, paths, needsConsequence: true, condition })];
  }
  if (!MAY_HOLD_LIMIT.test(text)) return [];
  const isConditional = /^\W*(?:if|when(?:ever)?|unless|once|after|for|in)\b[^,]*,/.test(text);
  let previousText = previous?.text.toLowerCase() ?? '';
  const limits = text
    .split(CLAUSE_BOUNDARY)
    .flatMap(distributeNegation)
    .flatMap((clause) => {
      const limit = parseClause(clause, previousText);
      previousText = clause;
      if (limit && isConditional) limit.condition = 'other';
      return limit ?? [];
    });
  if (limits.length || !RESTRICTION.test(text)) return limits;
  return [createLimit({ kind: 'unparsed', condition: 'other' })];
}

/** A "no" to the agent's proposal rules out the consequential actions that it proposed. */
export function createDeclinedLimit(proposedActions: number): Limit {
  const actions = proposedActions & (OUTWARD_ACTIONS | ACTION.delete | ACTION.grant);
  return createLimit({ actions, needsConsequence: true, condition: 'on-request' });
}
