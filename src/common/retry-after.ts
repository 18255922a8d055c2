/** The delay that a Retry-After header asks for, in seconds or as a date. It is 0 if there is none. */
export function parseRetryAfterMs(header: string | null | undefined): number {
  if (!header) return 0;
  const delay = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  return delay > 0 ? Math.ceil(delay) : 0;
}
