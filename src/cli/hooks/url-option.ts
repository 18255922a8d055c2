import { InvalidArgumentError, Option } from 'commander';
import { DEFAULT_URL } from '../../client/transport.js';

function parseServiceUrl(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password && !url.search && !url.hash)
    return url.href.replace(/\/+$/, '');
  throw new InvalidArgumentError('Expected an http or https URL without credentials or a query.');
}

export function createUrlOption(description: string): Option {
  return new Option('--url <url>', description).argParser(parseServiceUrl);
}

export function getDefaultUrl(): string {
  return parseServiceUrl(process.env.TRACEWARDEN_URL || DEFAULT_URL);
}
