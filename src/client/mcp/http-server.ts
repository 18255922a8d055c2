// Serves many hosts over Streamable HTTP.
import { createHmac, hash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { toNodeHandler } from '@modelcontextprotocol/node';
import {
  classifyInboundRequest,
  type InboundModernRoute,
  type JSONRPCMessage,
  PerRequestHTTPServerTransport,
  type RequestId,
  type Transport,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { getErrorMessage } from '../../common/errors.js';
import { toText } from '../../core/trajectory/values.js';
import { type HttpClient, HttpClients } from './http-clients.js';
import {
  ERROR_CODE,
  type Fields,
  MAX_MESSAGE_BYTES,
  META,
  parseMessages,
  type Send,
  toFields,
} from './protocol.js';
import type { GuardedRun } from './recorder.js';
import { type GatewaySettings, Session } from './session.js';

const PATH = '/mcp';
const MAX_HEADER_VALUE_LENGTH = 320;
const CONVERSATION_HEADER = 'tracewarden-conversation';
const END_USER_HEADER = 'tracewarden-end-user';

export interface HttpSettings {
  host: string;
  port: number;
  keys: readonly string[];
  allowedOrigins: readonly string[];
  /** Without `id` the run is new. */
  createRun(id: string | undefined, endUser: string | undefined): GuardedRun;
}

const buildErrorBody = (message: string, code: number = ERROR_CODE.invalidRequest, id: unknown = null) => ({
  jsonrpc: '2.0',
  id,
  error: { code, message },
});
const createErrorResponse = (status: number, ...args: Parameters<typeof buildErrorBody>) =>
  Response.json(buildErrorBody(...args), { status });

const getBearerToken = (header: string | null | undefined) => /^Bearer +(.+)$/i.exec(header ?? '')?.[1] ?? '';

/** A client that has disconnected cannot be told of the failure. */
function createSender(transport: Transport, relatedRequestId?: unknown): Send {
  const options = { relatedRequestId: relatedRequestId as RequestId | undefined };
  return (message) =>
    void transport.send({ jsonrpc: '2.0', ...message } as JSONRPCMessage, options).catch(() => {});
}

/** A proxy in front may act on `Mcp-Name`, so it has to agree with the body. */
function matchesNameHeader(header: string | null, { name, uri, taskId }: Fields): boolean {
  const encoded = /^=\?base64\?(.*)\?=$/.exec(header ?? '')?.[1];
  const value = encoded === undefined ? header : Buffer.from(encoded, 'base64').toString();
  return value === null || value === (name ?? uri ?? taskId);
}

class HttpGateway {
  readonly clients = new HttpClients();
  /** Comparing digests takes a time that tells nothing about the keys. */
  private readonly keyDigests: Set<string>;

  constructor(
    private readonly settings: GatewaySettings,
    private readonly http: HttpSettings,
  ) {
    this.keyDigests = new Set(http.keys.map((key) => hash('sha256', key)));
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { origin, authorization } = request.headers;
    const refuse = (status: number, message: string, headers = {}) =>
      void response
        .writeHead(status, { 'content-type': 'application/json', connection: 'close', ...headers })
        .end(JSON.stringify(buildErrorBody(message)));
    if (origin !== undefined) {
      if (!this.http.allowedOrigins.includes(origin)) return refuse(403, 'Origin is not in --allow-origin.');
      response.setHeader('access-control-allow-origin', origin).setHeader('vary', 'origin');
      response.setHeader('access-control-expose-headers', 'mcp-session-id');
      if (request.method === 'OPTIONS') {
        response.setHeader('access-control-allow-headers', 'authorization, *');
        return void response.writeHead(204, { 'access-control-allow-methods': 'GET, POST, DELETE' }).end();
      }
    }
    if (request.url?.split('?')[0] !== PATH) return refuse(404, `The endpoint is ${PATH}.`);
    if (!this.keyDigests.has(hash('sha256', getBearerToken(authorization))))
      return refuse(401, 'Send one of TRACEWARDEN_MCP_KEYS as a bearer token.', {
        'www-authenticate': 'Bearer',
      });
    const closed = new AbortController();
    response.once('close', () => closed.abort());
    const fetch = (webRequest: Request) => this.serve(webRequest, closed.signal);
    const onerror = (error: Error) => this.settings.warn(error.message);
    await toNodeHandler({ fetch }, { maxRequestBodySize: MAX_MESSAGE_BYTES, onerror })(request, response);
  }

  private async serve(request: Request, closed: AbortSignal): Promise<Response> {
    const { headers, method } = request;
    for (const name of [CONVERSATION_HEADER, END_USER_HEADER]) {
      if ((headers.get(name)?.length ?? 0) > MAX_HEADER_VALUE_LENGTH)
        return createErrorResponse(400, `${name} exceeds ${MAX_HEADER_VALUE_LENGTH} characters.`);
    }
    const messages = method === 'POST' ? parseMessages(await request.text()) : [];
    if (!messages) return createErrorResponse(400, 'Not a JSON-RPC message.', ERROR_CODE.parse);
    const body = messages.length > 1 ? messages : messages[0];
    const route = classifyInboundRequest({
      httpMethod: method,
      protocolVersionHeader: headers.get('mcp-protocol-version') ?? undefined,
      mcpMethodHeader: headers.get('mcp-method') ?? undefined,
      body,
    });
    const id = messages[0]?.id;
    if (route.kind === 'reject') return createErrorResponse(route.httpStatus, route.message, route.code, id);
    if (route.kind === 'modern') return this.serveStateless(request, route, closed);

    const sessionId = headers.get('mcp-session-id');
    if (!sessionId && route.reason !== 'initialize')
      return createErrorResponse(400, 'Mcp-Session-Id is required after initialize.');
    if (!sessionId && !this.clients.reserveCapacity()) return createErrorResponse(503, 'Too many clients.');
    const client = sessionId ? this.clients.get(sessionId) : this.createSessionClient(headers);
    if (!client?.handleRequest || client.keyDigest !== computeKeyDigest(headers))
      return createErrorResponse(404, 'Session not found.');
    trackRequest(client, closed);
    return client.handleRequest(request, body);
  }

  private async serveStateless(request: Request, route: InboundModernRoute, closed: AbortSignal) {
    if (route.messageKind === 'notification') return new Response(null, { status: 202 });
    const { headers } = request;
    const { message, classification } = route;
    const params = toFields(message.params);
    if (!matchesNameHeader(headers.get('mcp-name'), params))
      return createErrorResponse(
        400,
        'Mcp-Name differs from the body.',
        ERROR_CODE.headerMismatch,
        message.id,
      );
    const clientName = toText(toFields(toFields(params._meta)[META.clientInfo]).name);
    const clientId = deriveId(headers, clientName);
    let client = this.clients.get(clientId);
    if (!client) {
      if (!this.clients.reserveCapacity()) return createErrorResponse(503, 'Too many clients.');
      client = this.createClient(headers, () => {});
      this.clients.add(clientId, client);
      if (message.method === 'tools/call')
        client.session.recorder.recordUnread('This conversation began before the gateway saw it.');
    }
    trackRequest(client, closed);
    const transport = new PerRequestHTTPServerTransport({ classification });
    const { host } = client.session;
    transport.onmessage = (received) => host.receive(received, createSender(transport, message.id), closed);
    await transport.start();
    // It rejects only when the client has disconnected.
    return transport.handleMessage(message, { request }).catch(() => new Response(null, { status: 499 }));
  }

  private createSessionClient(headers: Headers): HttpClient {
    const sessionId = randomUUID();
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: () => sessionId,
      onsessioninitialized: () => this.clients.add(sessionId, client),
      onsessionclosed: () => this.clients.remove(sessionId),
    });
    const client: HttpClient = {
      ...this.createClient(headers, createSender(transport)),
      handleRequest: (request, parsedBody) => transport.handleRequest(request, { parsedBody }),
      closeTransport: () => transport.close(),
    };
    transport.onmessage = (message: Fields) =>
      client.session.host.receive(message, createSender(transport, message.id));
    return client;
  }

  private createClient(headers: Headers, broadcast: Send): HttpClient {
    const runId = headers.get(CONVERSATION_HEADER) ? `mcp-${deriveId(headers)}` : undefined;
    const run = this.http.createRun(runId, headers.get(END_USER_HEADER) || undefined);
    const session = new Session(this.settings, run, 'shared', broadcast);
    return { session, keyDigest: computeKeyDigest(headers), openRequestCount: 0, lastUseTime: Date.now() };
  }
}

const computeKeyDigest = (headers: Headers) => hash('sha256', getBearerToken(headers.get('authorization')));

/** The id depends on the key, so that no client can name the conversation of another key. */
function deriveId(headers: Headers, clientName?: string): string {
  return createHmac('sha256', getBearerToken(headers.get('authorization')))
    .update(JSON.stringify([headers.get(CONVERSATION_HEADER), headers.get(END_USER_HEADER), clientName]))
    .digest('hex')
    .slice(0, 32);
}

function trackRequest(client: HttpClient, closed: AbortSignal): void {
  client.lastUseTime = Date.now();
  if (closed.aborted) return;
  client.openRequestCount++;
  closed.addEventListener('abort', () => {
    client.openRequestCount--;
    client.lastUseTime = Date.now();
  });
}

export async function serveHttp(settings: GatewaySettings, http: HttpSettings) {
  const gateway = new HttpGateway(settings, http);
  const server = createServer((request, response) => {
    gateway.handle(request, response).catch((error) => {
      settings.warn(getErrorMessage(error));
      response.destroy();
    });
  });
  await once(server.listen(http.port, http.host), 'listening');
  const { address, family, port } = server.address() as AddressInfo;
  return {
    url: `http://${family === 'IPv6' ? `[${address}]` : address}:${port}${PATH}`,
    async close() {
      server.close();
      server.closeAllConnections();
      await gateway.clients.close();
    },
  };
}
