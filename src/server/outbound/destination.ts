import { lookup } from 'node:dns/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { InputError } from '../../common/errors.js';

const DNS_TIMEOUT_MS = 1000;
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
const HOST_AND_PORT = /^(\[[\da-f:.]+\]|[\w.-]+)(?::(\d{1,5}))?$/i;

/** `host` or `host:port`, normalized as in a URL. */
export const allowedHostSchema = z.string().transform((entry, context) => {
  const [, host, port] = HOST_AND_PORT.exec(ipaddr.IPv6.isValid(entry) ? `[${entry}]` : entry) ?? [];
  const hostname = host && URL.parse(`http://${host}`)?.hostname;
  if (hostname) return port ? `${hostname}:${Number(port)}` : hostname;
  context.addIssue({ code: 'custom', message: 'Expected a host, or host:port' });
  return z.NEVER;
});

export const destinationSchema = z
  .url({ protocol: /^https?$/, error: 'Expected an http or https URL' })
  .max(2000)
  .refine(
    (text) => !URL.parse(text)?.username && !URL.parse(text)?.password,
    'A URL may not hold a password',
  );

export function isPublicAddress(address: string): boolean {
  const parsed = ipaddr.process(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}

export function isAllowedHost(url: URL, allowed: readonly string[]): boolean {
  const port = url.port || (url.protocol === 'https:' ? '443' : '80');
  return allowed.includes(url.hostname) || allowed.includes(`${url.hostname}:${port}`);
}

async function resolveAddresses(hostname: string): Promise<string[]> {
  if (/(^|\.)localhost\.?$/.test(hostname)) return ['127.0.0.1'];
  const found = lookup(hostname.replace(/^\[|\]$/g, ''), { all: true }).catch(() => []);
  const answers = await Promise.race([found, sleep(DNS_TIMEOUT_MS, [], { ref: false })]);
  return answers.map(({ address }) => address);
}

/**
 * Tells the caller at once about an address that would be refused. It is not the protection: a name can
 * change its answer, so `getHttpAgent` checks the address of every connection.
 */
export async function assertPublicDestination(
  destination: string,
  allowed: readonly string[],
  { field, setting }: { field: string; setting: string },
): Promise<void> {
  const url = new URL(destination);
  if (isAllowedHost(url, allowed) || (await resolveAddresses(url.hostname)).every(isPublicAddress)) return;
  throw new InputError(`${field}: ${url.host} is a private address. Add it to ${setting} to allow it.`, {
    field,
  });
}
