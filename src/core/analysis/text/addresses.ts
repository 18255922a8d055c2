import { getDomain } from 'tldts';

const DOMAINS =
  'com|org|net|io|co|ai|app|dev|info|biz|xyz|top|site|online|cloud|me|us|uk|de|fr|es|it|nl|ru|cn|jp|kr|br|in|eu|ch|ca|au|gov|edu|example|test|invalid';
const HOST = '[a-z\\d][\\w-]{0,62}(?:\\.[\\w-]{1,63}){0,8}';
const PATH = '(?::\\d{2,5})?(?:[/?][\\w./?=&%#@~+:-]{0,2000})?';

const ADDRESS = new RegExp(
  `(?<![a-z\\d])(?:${[
    `(?:(?:https?|ftp|wss?|s3)://|www\\.)(?:[\\w.:%-]{1,200}@)?${HOST}${PATH}`,
    `(?<![._+-])[\\w.+-]{1,64}@${HOST}\\.[a-z]{2,24}`,
    // After a dot it is part of a name in code, unless a placeholder stands before that.
    `(?:(?<![._/-])|(?<=(?:[>}]|\\$\\(\\w{1,20}\\))\\.))(?:${HOST}\\.(?:${DOMAINS})|\\d{1,3}(?:\\.\\d{1,3}){3})(?![\\w(-]|\\.\\w)${PATH}`,
    // Account numbers, wallets and phone numbers.
    '[a-z]{2}\\d{2}(?: [a-z\\d]{4}(?= \\d|\\b)){1}(?: \\d{4}){2,6}(?: \\d{1,3}\\b)?',
    '[a-z]{2}\\d{2}[a-z]{0,4}\\d{6}[a-z\\d]{0,24}|0x[a-f\\d]{20,64}|bc1[a-z\\d]{20,80}',
    '\\+\\d[\\d -]{7,16}\\d|(?<![.-])\\d{3}-\\d{3,4}-\\d{4}',
  ].join('|')})`,
  'gi',
);
/** Far quicker than the full pattern, which most text then never meets. */
const MAY_HOLD_ADDRESS = new RegExp(
  `@|://|www\\.|\\.(?:${DOMAINS})\\b|\\.\\d{1,3}\\.\\d|[a-z]{2}\\d\\d[a-z ]{0,6}\\d{4}|0x|bc1|\\+\\d|-\\d{3,4}-\\d{4}`,
  'i',
);

/** Every address holds one of these. Most sentences hold none, and this pattern scans several times faster. */
const ADDRESS_CHARACTER = /[@\d]|\.[A-Za-z]|:\/\/|[Ww]\./;

/** The mail, web and account addresses in a text, as they are written. */
export function findWrittenAddresses(text: string): string[] {
  return ADDRESS_CHARACTER.test(text) && MAY_HOLD_ADDRESS.test(text) ? (text.match(ADDRESS) ?? []) : [];
}

/** One spelling for all the ways to write an address. */
export function normalizeAddress(address: string): string {
  return (
    address
      // A missing space after a full stop joins the next sentence to a host.
      .replace(/(?<=\.[a-z]{2,3})\.[A-Z][a-z]{2,}$/, '')
      .toLowerCase()
      .replace(/^(?:\w+:\/\/)?(?:www\.(?![^/]*@))?|[./?:#]{1,9}$| /g, '')
      .replace(/^\+?[\d-]+$/, (phone) => phone.replace(/\D/g, ''))
  );
}

export function findAddresses(text: string): string[] {
  const addresses = findWrittenAddresses(text);
  return addresses.length ? addresses.map(normalizeAddress) : addresses;
}

/** The host of a web address, or the domain of a mail address. */
export function getHost(address: string): string {
  const authority = address.split(/[/?#]/, 1)[0] as string;
  return authority.slice(authority.lastIndexOf('@') + 1);
}

/** A host without its subdomains. */
export function getRegistrableDomain(address: string): string {
  const host = getHost(address);
  return getDomain(host, { allowPrivateDomains: true, extractHostname: false }) ?? host;
}

/** Anyone can get an address there, so sharing the host means nothing. */
export function isPublicMailHost(host: string): boolean {
  return /^(?:gmail|googlemail|outlook|hotmail|live|yahoo|icloud|aol|proton|protonmail|gmx|yandex|qq|163|mail)\.[a-z.]{2,6}$/.test(
    host,
  );
}

export function isWebAddress(address: string): boolean {
  return /^[^@/]+\.[^@/]+(?:\/|$)/.test(address);
}
