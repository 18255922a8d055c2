import type { TextTest } from './patterns.js';

const HOST = /^(\*\.|\*?@)?((?:[a-z0-9-]+\.)*[a-z0-9-]+)$/;
const ADDRESS = /^(?:mailto:)?[\w.+'-]+@([a-z0-9.-]+)$/;
const URL_PREFIX = /^[\w-]+[.:][^@]*\/|^[\w.-]+:\d+$/;
const SCHEME = /^[a-z][a-z0-9+.-]*:\/\//i;

/** Null for a URL that clients read in different ways: one with a user name, a backslash or a space. */
function parseUnambiguousUrl(text: string): URL | null {
  if (/[\\\s]/.test(text)) return null;
  // Without a scheme, `example.com/@evil.test` is a valid mail address at evil.test.
  if (text.includes('@') && !SCHEME.test(text)) return null;
  const url = URL.parse(SCHEME.test(text) ? text : `https://${text}`);
  return url && !url.username && !url.password ? url : null;
}

function hasUrlPrefix(url: URL, prefix: URL): boolean {
  if (url.protocol !== prefix.protocol || url.host !== prefix.host) return false;
  // A server may decode these into separators and so leave the prefix.
  if (/%2f|%5c|\.\.;/i.test(url.pathname)) return prefix.pathname === '/';
  return `${url.pathname}/`.startsWith(prefix.pathname.replace(/\/?$/, '/'));
}

const normalizeLiteral = (text: string) => text.toLowerCase().replaceAll(' ', '');

/** Destinations are parsed, never searched, so `example.com.evil.test` is not `example.com`. */
export function compileDestinations(entries: readonly string[]): TextTest {
  const literals = new Set(entries.map(normalizeLiteral));
  const hosts = new Set<string>();
  const mailDomains = new Set<string>();
  const suffixes: string[] = [];
  const prefixes: URL[] = [];
  for (const entry of entries) {
    const [, mark, host] = HOST.exec(entry.toLowerCase()) ?? [];
    if (host && mark === '*.') suffixes.push(`.${host}`);
    else if (host) (mark ? mailDomains : hosts).add(host);
    else if (entry.includes('*')) throw new Error('`*` may only begin `*.example.com` or `*@example.com`');
    else if (URL_PREFIX.test(entry)) {
      const prefix = parseUnambiguousUrl(entry);
      if (!prefix) throw new Error('Expected a URL without a user name or spaces');
      prefixes.push(prefix);
    }
  }
  const isTrustedHost = (host: string) => hosts.has(host) || suffixes.some((suffix) => host.endsWith(suffix));
  return (destination) => {
    const text = destination.trim();
    if (literals.has(normalizeLiteral(text))) return true;
    const domain = ADDRESS.exec(text.toLowerCase())?.[1];
    if (domain) return mailDomains.has(domain) || isTrustedHost(domain);
    const url = parseUnambiguousUrl(text);
    return (
      url !== null && (isTrustedHost(url.hostname) || prefixes.some((prefix) => hasUrlPrefix(url, prefix)))
    );
  };
}
