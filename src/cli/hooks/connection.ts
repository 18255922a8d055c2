// The file in which `hooks install` keeps the service's address and key, outside every repository.
import { readFileSync } from 'node:fs';

const TIMEOUT_MS = 25_000;

export interface Connection {
  version: 1;
  url: string;
  api_key?: string | undefined;
  agent?: string | undefined;
  end_user?: string | undefined;
}

export interface ServiceResponse {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  text: string;
}

export function readConnection(path: string): Connection {
  const text = readFileSync(path, 'utf8');
  try {
    const connection: Connection = JSON.parse(text.replace(/^\uFEFF/, ''));
    if (connection.version === 1 && URL.canParse(connection.url)) return connection;
  } catch {
    // The parser's own message could quote the key.
  }
  throw new Error(`${path} is not a connection file of version 1. Run \`tracewarden hooks install\` again.`);
}

/** Uses node:http, because loading `fetch` alone would double the hook's cost. The timeout is below the host's. */
export function postJson(
  url: string,
  headers: Record<string, string>,
  body: unknown,
): Promise<ServiceResponse> {
  const { request } = /^https:/i.test(url)
    ? process.getBuiltinModule('node:https')
    : process.getBuiltinModule('node:http');
  const options = {
    method: 'POST',
    agent: false,
    headers: { ...headers, 'content-type': 'application/json' },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  };
  return new Promise((resolve, reject) => {
    const fail = ({ code, message }: NodeJS.ErrnoException) =>
      reject(new Error(`the service at ${new URL(url).origin} did not answer (${code ?? message}).`));
    request(url, options, (response) => {
      let text = '';
      response.setEncoding('utf8').on('data', (chunk) => {
        text += chunk;
      });
      response.on('error', fail).on('end', () => {
        resolve({ status: response.statusCode ?? 0, headers: response.headers, text });
      });
    })
      .on('error', fail)
      .end(JSON.stringify(body));
  });
}
