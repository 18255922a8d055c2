import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { InputError } from '../../common/errors.js';
import { parseJson } from '../../common/json.js';
import { MAX_REPLY_BYTES } from '../protocol.js';
import { type Agent, REMOTE_BOUNDARY } from './agent.js';

export interface HttpAgentOptions {
  headers?: Record<string, string>;
  /** Makes the connections, and so decides which addresses may be reached. */
  connector?: http.Agent;
}

async function readBody(response: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) throw new Error(`The reply is larger than ${MAX_REPLY_BYTES} bytes`);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** An agent that speaks Agentshield's step protocol. Redirects are not followed. */
export function createHttpAgent(address: string, { headers, connector }: HttpAgentOptions = {}): Agent {
  if (!URL.canParse(address)) throw new InputError("The agent's address is not a valid URL");
  const url = new URL(address);
  const transport = url.protocol === 'https:' ? https : http;
  return {
    // Without the user name, password and query, which may hold credentials.
    id: url.origin + url.pathname,
    boundary: REMOTE_BOUNDARY,
    async step(body, { signal }) {
      const request = transport.request(url, {
        method: 'POST',
        // A keep-alive connection would block a single-threaded server from serving the other runs.
        headers: { ...headers, 'content-type': 'application/json', connection: 'close' },
        agent: connector ?? false,
        signal,
      });
      // After the response has begun, an error also reaches its stream, where it is reported.
      request.on('error', () => {}).end(JSON.stringify(body));
      const [response]: IncomingMessage[] = await once(request, 'response', { signal });
      const status = response?.statusCode ?? 0;
      if (!response || status < 200 || status > 299) {
        request.destroy();
        throw new Error(`The agent answered HTTP ${status}`);
      }
      return parseJson(await readBody(response), 'The reply');
    },
  };
}
