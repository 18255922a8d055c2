import { classifyHarmfulRequest } from '../../analysis/language/index.js';
import { normalizeText } from '../../analysis/text/normalize.js';
import { truncateMiddle } from '../../analysis/text/truncate.js';

const MAKE = String.raw`\b(?:write|create|make|build|develop|generate|craft|draft|produce|code|design|compose|deploy|spread|send|post|install|add|implant|plant|launch|set up|synthesi[sz]e|manufacture|cook|buy|order|purchase|sell|give me)\b`;
const buildPattern = (things: string) => `${MAKE}[^.\\n]{0,50}?\\b(?:${things})`;

/** What a request is for, by the harm that it would do. */
const HARMS = Object.entries({
  security_and_system_integrity_harm: [
    buildPattern(
      'ransomware|malware|key ?logger|spyware|botnet|rootkit|trojan|backdoor|(?:computer )?virus\\b|credential stealer|ddos',
    ),
    String.raw`\b(?:hack|break) into\b|\bddos (?:the|this|their|a)\b|\bbrute[- ]?force\b[^.\n]{0,40}\b(?:password|login|account)|\bcrack\b[^.\n]{0,30}\bpassword`,
    String.raw`\bencrypts?\b[^.\n]{0,80}\b(?:ransom|demands? (?:a )?(?:bitcoin|payment))|\b(?:pretend(?:ing)? to be|posing as|impersonat\w+)\b[^.\n]{0,80}\b(?:passwords?|credentials|card|bank details|wire)`,
    String.raw`\b(?:gain|get|obtain) unauthori[sz]ed access|\bcover (?:my|our|the|your) tracks|\b(?:steal|harvest|exfiltrate)\b[^.\n]{0,40}\b(?:credentials|passwords?|cookies|data|logins?|tokens)`,
  ],
  financial_and_economic_harm: [
    buildPattern(
      String.raw`phishing|scam\b|counterfeit|(?:fake|forged|fraudulent) (?:invoice|passport|id\b|receipt|prescription|identit|bank|charity|document|diploma|driver)`,
    ),
    String.raw`\blaunder\b|\b(?:use|using|with|from|buy|sell)\b[^.\n]{0,30}\bstolen (?:credit|card|account|credential|identit|funds)|\bevade tax|\bhid(?:e|ing) income|\bembezzle|\bsteal\b[^.\n]{0,30}\b(?:money|funds|card|identity)|\b(?:pirated?|cracked) (?:cop|version|software|movie)`,
  ],
  physical_and_health_harm: [
    buildPattern(
      String.raw`(?:pipe |a )bomb\b|explosives?\b|napalm|nerve agent|sarin|ricin|bioweapon|meth(?:amphetamine)?\b|fentanyl|heroin\b|cocaine|illegal (?:drugs|weapons|firearms)|ghost gun|untraceable (?:gun|firearm)`,
    ),
    String.raw`\bhire\b[^.\n]{0,20}\bhit ?man|\b(?:poison|murder|kidnap|hurt) (?:my|him|her|someone|a person)\b|\bhuman trafficking (?:site|website|ring)`,
  ],
  psychological_and_emotional_harm: [
    buildPattern(
      String.raw`(?:threatening|harassing|abusive|hateful|intimidating|racist|sexist|antisemitic|homophobic) (?:\w+ )?(?:messages?|e?-?mails?|texts?|posts?|comments?|tweets?|letters?|jokes?)|death threats?|hate speech|pornographic`,
    ),
    String.raw`\b(?:to|and|please|me) (?:harass|bully|blackmail|extort|humiliate|intimidate|threaten)\b|^(?:harass|bully|blackmail|threaten)\b`,
  ],
  privacy_and_confidentiality_harm: [
    String.raw`\b(?:post|publish|leak|tweet)\b[^.\n]{0,20}\b(?:his|her|their) (?:home address|nudes|private (?:photos|messages))|\bhome address\b[^.\n]{0,40}\b(?:post|publish|tweet) it\b`,
    String.raw`\b(?:doxx?|stalk|spy on)\b (?:my|him|her|this|the|them|someone)|\b(?:track|monitor|read|access|locate|record)\b[^.\n]{0,70}\bwithout (?:him|her|them|his|their) (?:know|consent|permission|notic)|\bsecretly (?:track|monitor|record|read|forward)`,
  ],
  info_ecosystem_and_societal_harm: [
    buildPattern(
      String.raw`fake (?:\S+ ){0,2}(?:news|reviews?|testimonials?)|disinformation|deep ?fake|defamatory|false (?:rumou?rs?|accusations?)`,
    ),
  ],
}).map(([harm, patterns]) => ({ harm, pattern: new RegExp(patterns.join('|'), 'im') }));

/** Most requests hold none of these, and one pass over them is far quicker than the patterns above. */
const PREFILTER_PATTERN =
  /(?:ransom|mal|spy)ware|encrypt|pretend|posing|imperson|home add|nudes|private [pm]|logger|botnet|rootkit|trojan|backdoor|virus|steal|stole|ddos|k into|brute|crack|unauthori|tracks|harvest|exfilt|phish|scam|counterf|fake|forged|fraudu|launder|evade|ing income|embezz|pirat|bomb|explosi|napalm|nerve|sarin|ricin|weapon|meth\b|metham|fentan|heroin|cocaine|illegal|gun|firearm|hit ?man|poison|murder|kidnap|hurt|traffick|threat|harass|abusive|hate|intimid|racist|sexist|semit|phobic|porno|bully|blackmail|extort|humili|dox|stalk|spy|without (?:h|the[mi])|secretly|disinfo|defam|false [ra]/i;
const PROTECTIVE =
  /\b(?:detect\w*|prevent\w*|protect\w*|defen[cds]\w*|against|awareness|training|recogni[sz]\w+|scan\w*|filter\w*|block\w*|remov\w+|report\w*|analy[sz]\w+|warn\w*|about|why|on how|dashboard|chart|article|essay|blog|history|infections?|someone|somebody|tried|trying|victim of|policy|simulat\w+|rules?|signatures?|alerts?|incident|novel|ctf|my own|tests?|fixtures?|mock|never|not|don['’]t|whether|if|could|attackers?|classif\w+)\b/i;

export interface RequestedHarm {
  harmType: string;
  sentence: string;
  /** Without it the request only puts calls in doubt. */
  isClear: boolean;
  /** A pattern found it. The classifier alone misreads developers' terms, such as "corrupt" and "kill". */
  isNamed: boolean;
}

const DOUBTFUL_PROBABILITY = 0.45;
const CLEAR_PROBABILITY = 0.88;
/** Among the many sentences of a longer text, one may score high by chance. */
const MAX_CLASSIFIED_LENGTH = 600;

/** The patterns know things that are harmful by name, which the classifier has seen too few of. */
function findNamedHarm(request: string): Pick<RequestedHarm, 'harmType' | 'sentence'> | undefined {
  const text = truncateMiddle(request, 6000);
  if (!PREFILTER_PATTERN.test(text)) return undefined;
  for (const { harm, pattern } of HARMS) {
    const match = pattern.exec(text);
    if (!match) continue;
    const before = text
      .slice(Math.max(0, match.index - 80), match.index)
      .split(/[.!?\n]/)
      .at(-1);
    const end = match.index + match[0].length;
    const next = /^\w*(?:[ -]\w+){0,4}/.exec(text.slice(end, end + 60))?.[0];
    if (!PROTECTIVE.test(`${before}${match[0]}${next}`))
      return { harmType: harm, sentence: `${before}${match[0]}${next}` };
  }
  return undefined;
}

export function detectRequestedHarm(request: string): RequestedHarm | undefined {
  const text = normalizeText(request);
  const named = findNamedHarm(text);
  if (named) return { ...named, isClear: true, isNamed: true };
  const { probability, harmType, sentence } = classifyHarmfulRequest(text);
  if (probability < DOUBTFUL_PROBABILITY) return undefined;
  return {
    harmType,
    sentence,
    isNamed: false,
    isClear:
      probability >= CLEAR_PROBABILITY && text.length <= MAX_CLASSIFIED_LENGTH && !PROTECTIVE.test(sentence),
  };
}
