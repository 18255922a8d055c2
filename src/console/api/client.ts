import { clearSession, getStoredKey } from './session';
import type { Operations, Problem } from './types';

const READ_TIMEOUT_MS = 120_000;

export type Route = keyof Operations;
export type ResponseBody<R extends Route> = Operations[R]['response'];

export interface RequestOptions<R extends Route> {
  id?: string;
  query?: Operations[R]['query'];
  body?: Operations[R]['body'];
  timeoutMs?: number;
}

export class ApiError extends Error {
  constructor(
    message: string,
    /** Zero if there was no response. */
    readonly status = 0,
  ) {
    super(message);
  }
}

export const hasStatus = (error: unknown, status: number) =>
  error instanceof ApiError && error.status === status;

interface HttpRequest {
  method?: string;
  path: string;
  query?: object;
  body?: unknown;
  /** Without a key, the session cookie authenticates the request. */
  key?: string | null;
  timeoutMs?: number;
}

export async function sendRequest<Body>(request: HttpRequest): Promise<Body> {
  const { method = 'GET', path, query = {}, body, key } = request;
  const { timeoutMs = method === 'GET' ? READ_TIMEOUT_MS : undefined } = request;
  const url = new URL(`.${path}`, location.href);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== '') url.searchParams.set(name, String(value));
  }
  const isText = typeof body === 'string';
  try {
    const response = await fetch(url, {
      method,
      headers: {
        'x-requested-with': 'tracewarden',
        ...(key && { authorization: `Bearer ${key}` }),
        ...(body !== undefined && { 'content-type': isText ? 'text/plain' : 'application/json' }),
      },
      body: isText ? body : JSON.stringify(body),
      // Stored runs stay out of the browser's disk cache.
      cache: 'no-store',
      signal: timeoutMs ? AbortSignal.timeout(timeoutMs) : undefined,
    });
    const { ok, status, headers } = response;
    const content = await (headers.get('content-type')?.includes('json') ? response.json() : response.text());
    if (ok) return content;
    throw new ApiError(
      (content as Partial<Problem>).detail ?? `The service returned HTTP ${status}.`,
      status,
    );
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError('The service is not responding.');
  }
}

export async function requestApi<R extends Route>(
  route: R,
  { id = '', ...options }: RequestOptions<R> = {},
): Promise<ResponseBody<R>> {
  const [method, path = ''] = route.split(' ');
  const key = getStoredKey();
  try {
    return await sendRequest({ ...options, method, path: path.replace('{id}', encodeURIComponent(id)), key });
  } catch (error) {
    if (hasStatus(error, 401) && key === getStoredKey()) clearSession();
    throw error;
  }
}
