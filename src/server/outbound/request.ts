import http from 'node:http';
import https from 'node:https';
import { RequestFilteringHttpAgent, RequestFilteringHttpsAgent } from 'request-filtering-agent';
import { isAllowedHost } from './destination.js';

const agentOptions = { keepAlive: true, timeout: 4000 };
const AGENTS = {
  allowed: { 'http:': new http.Agent(agentOptions), 'https:': new https.Agent(agentOptions) },
  public: {
    'http:': new RequestFilteringHttpAgent(agentOptions),
    'https:': new RequestFilteringHttpsAgent(agentOptions),
  },
};

/** Connects only to public addresses, unless the host is allowed. Node's client follows no redirect. */
export function getHttpAgent(url: URL, allowed: readonly string[]): http.Agent {
  return AGENTS[isAllowedHost(url, allowed) ? 'allowed' : 'public'][
    url.protocol === 'https:' ? 'https:' : 'http:'
  ];
}

export interface Post {
  body: string;
  headers: Record<string, string>;
  allowed: readonly string[];
  timeoutMs: number;
}

/** The response body is discarded, so that a tenant cannot read it through the delivery log. */
export function sendPostRequest(
  url: URL,
  { body, headers, allowed, timeoutMs }: Post,
): Promise<http.IncomingMessage> {
  return new Promise((resolve, reject) => {
    const request = (url.protocol === 'https:' ? https : http).request(url, {
      method: 'POST',
      agent: getHttpAgent(url, allowed),
      headers: { 'content-type': 'application/json', 'user-agent': 'tracewarden', ...headers },
    });
    const timer = setTimeout(() => request.destroy(new Error(`No answer in ${timeoutMs} ms`)), timeoutMs);
    request.on('response', (response) => resolve(response.on('error', () => {}).resume()));
    request.on('error', reject).on('close', () => clearTimeout(timer));
    request.end(body);
  });
}
