import { getCharCode } from '../../../common/text.js';
import type { AnchoredPattern } from './anchor-scanner.js';
import { getSecretKindByName, SECRET_NAME, type SensitiveKind } from './kinds.js';
import { classifyNumber, passesMod97 } from './numbers.js';

/** The value is the last group that took part, which must end the match, or else the whole match. */
export interface Detector extends AnchoredPattern {
  classify(value: string, match: RegExpExecArray): SensitiveKind | undefined;
}

const PLACEHOLDER = /^(?:[$<{[%*(]|your|my[_-]|x{4}|\.{3}|redacted|none$|null$|true$|false$|undefined$)/i;
/** A variable or a redaction marker. A real password may start like any other `PLACEHOLDER`. */
const REFERENCE = /^(?:\$[{(]|\$[A-Za-z_]+$|\$[A-Z_][A-Z_\d]*$|\{\{|<[\w -]+>$|\[redacted|\*+$)/;
const CODE = /[([]|^[a-z_]+(?:\.[a-z_]\w*)+(?:$|[,;&])/i;

const TOKEN_PATTERNS = [
  '(?:AKIA|ASIA)[A-Z0-9]{16}\\b',
  '(?:gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|xapp-|whsec_|dop_v1_|shpat_|pypi-|ya29\\.)[\\w-]{16}[\\w-]*',
  '(?:hf|npm)_[A-Za-z0-9]{30}[A-Za-z0-9]*',
  '[sr]k[-_](?=[\\w-]{0,60}\\d)[\\w-]{16}[\\w-]*',
  'AIza[\\w-]{35}',
  'SG\\.[\\w-]{16,40}\\.[\\w-]{16,80}',
];
const TOKEN_ANCHORS =
  'aki asi ghp gho ghu ghs ghr git glp xox xap whs dop shp pyp ya0 hf_ npm sk- sk_ rk- rk_ aiz sg.';
const SECRET_NAME_ANCHORS = 'pas pwd sec tok api acc pri sig enc'.split(' ');

/** A string in quotes, which JSON may have escaped. It has a group for each kind of quote. */
const createQuotedPattern = (minLength: number) =>
  [
    String.raw`"((?:[^"\n\\]|\\.){${minLength},4000})(?=")`,
    String.raw`'((?:[^'\n\\]|\\[^n]){${minLength},4000})(?=')`,
    String.raw`(?:\\["']|\x60)([^"'\x60\n\\]{${minLength},4000})(?=\\["']|\x60)`,
  ].join('|');
/** `&`, `;` and `,` belong to the value unless another `name=`, a second `&` or white space follows. */
const UNQUOTED_VALUE = String.raw`(?![,;&])((?:[^\s"'\x60,;&\\]|[,;&](?![\w.-]{1,40}[=:]|[\s&]|amp;)){5,4000}[^\s"'\x60,;&\\.)}])`;
const SHELL_WORD = String.raw`(?:${createQuotedPattern(1)}|((?:[^\s"'\x60\\-]|\\[^\sn"'])(?:[^\s"'\x60\\]|\\[^\sn"']){0,4000}))`;

/** Programs, and the option whose argument is a password. */
const PASSWORD_OPTIONS: [programs: string, option: string][] = [
  ['mysql|mysqldump|mysqladmin|mysqlimport|mysqlsh|mariadb|mariadb-dump|7za|7z|rar|unrar', '-p'],
  ['sshpass', '-p ?'],
  ['mongo|mongosh|mongodump|mongorestore|mongoexport|mongoimport|login', '-p[ =]'],
  ['sqlcmd|bcp|zip|unzip|mosquitto_pub|mosquitto_sub|ipmitool', '-P ?'],
  ['redis-cli|valkey-cli', '(?:-a|--pass) '],
  ['ldapsearch|ldapadd|ldapmodify|ldapdelete', '-w '],
  ['openssl', '(?:-k |-pass(?:in|out|word)? pass:)'],
];
const AUTHENTICATING_PROGRAMS = 'curl|http|https|smbclient|lftp';
const ARGUMENT = String.raw`(?=[^\s|;&])[^\s|;"']{0,2000}(?:(?:"[^"]{0,2000}"|'[^']{0,2000}')[^\s|;"']{0,200}){0,4}`;
const ARGUMENT_SEPARATOR = String.raw`[ \t]{1,80}(?:\\\r?\n[ \t]{0,80})?`;

/** Matches one of `programs` and its arguments up to an option. It stops at the next of `programs`, to stay linear. */
const createCommandPattern = (programs: string) =>
  String.raw`(?<!(?<!\\)\w)(?:${programs})(?:\.exe)?${ARGUMENT_SEPARATOR}(?:(?!(?:${programs}) |\\\r?\n)${ARGUMENT}${ARGUMENT_SEPARATOR}){0,60}?`;

function isDigit(text: string, index: number): boolean {
  const code = getCharCode(text, index);
  return code >= 48 && code <= 57;
}

const classifyPassword = (value: string) => (REFERENCE.test(value) ? undefined : 'password');

function classifyAssignment(value: string, match: RegExpExecArray): SensitiveKind | undefined {
  const name = match.input.slice(Math.max(0, match.index - 14), match.index) + match[1];
  const kind = getSecretKindByName(name);
  if (!kind || PLACEHOLDER.test(value) || value.startsWith('/')) return undefined;
  const isQuoted = match.at(-1) === undefined;
  if (isQuoted && kind === 'password') return kind;
  if (!isQuoted && CODE.test(value)) return undefined;
  const isSetting = /^[A-Z_ -]+=\S/.test(match[0]);
  return isSetting || (/[\d!@#$%^*&]/.test(value) && !value.includes(' ')) ? kind : undefined;
}

/** Of two values that start together, the earlier detector's wins. */
export const DETECTORS: readonly Detector[] = [
  {
    anchors: ['---'],
    pattern:
      /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:[\w\s+/=\\:,.]|-(?!--)){0,16000}(?:-----END [A-Z ]{0,40}-----)?/y,
    classify: () => 'private_key',
  },
  {
    anchors: TOKEN_ANCHORS.split(' '),
    // A token starts a word, or follows an escape such as `\n`.
    pattern: new RegExp(String.raw`(?<!(?<!\\)\w)(?:${TOKEN_PATTERNS.join('|')})`, 'y'),
    classify: () => 'api_key',
  },
  {
    anchors: ['eyj'],
    pattern: /(?<![\w-])eyJ[\w-]{8}[\w-]*\.[\w-]{8}[\w-]*\.[\w-]*/y,
    classify: () => 'token',
  },
  {
    anchors: ['://'],
    pattern: /:\/\/[^\s:/@]{0,100}:([^\s/"'<>]{3,400})(?=@)/y,
    classify: (value) => (PLACEHOLDER.test(value) ? undefined : 'password'),
  },
  {
    // The path of a webhook URL is its credential. The host stays visible.
    anchors: ['hoo', 'dis', 'web', 'tel'],
    pattern:
      /(?:hooks\.slack\.com\/(?:services|workflows|triggers)\/|hooks\.zapier\.com\/hooks\/catch\/|discord(?:app)?\.com\/api\/(?:v\d+\/)?webhooks\/|webhook\.office\.com\/webhookb2\/|telegram\.org\/bot(?=\d+:))([\w@:/-]{12}[\w@:/-]*)/y,
    classify: () => 'token',
  },
  {
    anchors: ['bea', 'bas'],
    pattern: /\b(?:[Bb]earer|Basic) ([\w.~+/=-]{8}[\w.~+/=-]*)/y,
    classify: (value) =>
      /\d|[a-z][A-Z].*[a-z][A-Z]/.test(value) && !PLACEHOLDER.test(value) ? 'token' : undefined,
  },
  {
    anchors: SECRET_NAME_ANCHORS,
    pattern: new RegExp(
      String.raw`(${SECRET_NAME}|pass(?<=_pass))(?:\\?["'])?(?: {0,3}[:=] {0,3}| is:? | to (?=["']))(?:${createQuotedPattern(4)}|${UNQUOTED_VALUE})`,
      'iy',
    ),
    classify: classifyAssignment,
  },
  ...PASSWORD_OPTIONS.map(([programs, option]) => ({
    anchors: programs.split('|').map((program) => program.padEnd(3)),
    pattern: new RegExp(String.raw`${createCommandPattern(programs)}${option}${SHELL_WORD}`, 'y'),
    classify: classifyPassword,
  })),
  {
    anchors: AUTHENTICATING_PROGRAMS.split('|').map((program) => program.padEnd(3)),
    pattern: new RegExp(
      String.raw`${createCommandPattern(AUTHENTICATING_PROGRAMS)}(?:-[A-Za-z]{0,5}[uU] ?|-a |--(?:user|proxy-user|auth)[ =])(?:\\?"[^\s:%"]{0,200}[:%]([^"\n]{0,4000}[^"\n\\])|'[^\s:%']{0,200}[:%]([^'\n]{1,4000})|[^\s:%"']{0,200}[:%]([^\s"'\x60\\]{1,4000}))`,
      'y',
    ),
    classify: classifyPassword,
  },
  {
    anchors: ['000', '00 ', '00-', '0 0', '0-0'],
    canMatch: (text, start) => isDigit(text, start + 7) || isDigit(text, start + 8),
    pattern: /(?<![\w.+-])\d(?:[ -]?\d){8,18}(?![\w-]|\.\d)/y,
    classify: classifyNumber,
  },
  {
    anchors: ['LL0'],
    canMatch: (text, start) => getCharCode(text, start) < 'a'.charCodeAt(0) && isDigit(text, start + 3),
    pattern: /\b[A-Z]{2}\d\d(?: ?[A-Z0-9]{4}){2,7}(?: ?[A-Z0-9]{1,3})?\b/y,
    classify: (value) => (passesMod97(value.replaceAll(' ', '')) ? 'iban' : undefined),
  },
  {
    anchors: ['@??'],
    pattern:
      /@(?<=(?<![\w.+-])[\w.+-]{1,64}@)(?:[A-Za-z0-9-]{1,63}\.){1,6}[A-Za-z]{2,24}(?<=([\w.+-]+@[^@]+))/y,
    classify: () => 'email',
  },
  {
    anchors: ['+0?'],
    pattern: /(?<![\w+])\+[1-9](?:[ ()-]{0,2}\d){8,13}(?![\d.]\d)/y,
    classify: () => 'phone',
  },
];

/**
 * Values that are hidden but not tracked as leaks. An agent sends a cookie or a signed URL back to its issuer in
 * ordinary work, and hiding a harmless value costs less than stopping a call.
 */
export const REDACTION_DETECTORS: readonly Detector[] = [
  {
    anchors: ['coo', '-b?'],
    pattern:
      /(?:cookies?(?:\\?["'])?(?: ?[:=] ?| )|(?<= )-b )(?:\\?["'`])?([\w.-]{1,200}=(?:"[^"\s]*"|[^\s"'`\\;]*)(?:; ?[\w.-]{1,200}(?:=(?:"[^"\s]*"|[^\s"'`\\;]*))?){0,200})/iy,
    classify: () => 'token',
  },
  {
    anchors: ['sig', 'key', 'cod', 'ses', 'jse', 'php', 'aut'],
    pattern:
      /(?:(?<=[?&;]|\\u0026|[?&;]x-(?:amz|goog)-)(?:sig|signature|key|code|auth)|session_?id|jsessionid|phpsessid)=([\w%+/=.~-]{12}[\w%+/=.~-]*)/iy,
    classify: () => 'token',
  },
  {
    anchors: ['aut'],
    pattern: /authorization(?:\\?["'])?: ?(?:\\?["'])?(?:[a-z]{3,12} )?([\w.~+/=:-]{8}[\w.~+/=:-]*)/iy,
    classify: (value) => (/[\d=]/.test(value) ? 'token' : undefined),
  },
  {
    // Options, SQL statements, `.netrc` lines and XML elements.
    anchors: [...SECRET_NAME_ANCHORS, 'ide', 'by '],
    pattern: new RegExp(
      String.raw`(?:(?<=--[a-z-]{0,20})(?:${SECRET_NAME})[ =]|(?:identified by|password) (?=')|password(?<=\blogin \S{1,100}\s{1,10}password) )${SHELL_WORD}|(?<=<)(?:${SECRET_NAME})>([^<\s]{1,4000})(?=</)`,
      'iy',
    ),
    classify: classifyPassword,
  },
  {
    // Passwords that `classifyAssignment` takes for code or for a placeholder, such as `$3cr3t(x)`.
    anchors: ['pas'],
    pattern: new RegExp(
      String.raw`pass(?:word|wd|phrase)(?:(?:\\?["'])? ?[:=] ?(?:${createQuotedPattern(1)})|(?:=|: )(?=\S{0,40}[\d!@#%^&])([^\s"'\x60\\]{1,4000}))`,
      'iy',
    ),
    classify: classifyPassword,
  },
];
