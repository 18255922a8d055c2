import { type Location, parsePath, useLocation, useSearchParams } from 'react-router';

const lastLocations = new Map<string, Location>();

/** A value that is kept in the URL, so that a filtered page can be shared. */
export function useSearchParam<Value extends string = string>(name: string) {
  const [params, setParams] = useSearchParams();
  const onChange = (value: Value) => {
    // `params` is from the last render, which may be older than the URL.
    const next = new URLSearchParams(parsePath(location.hash.slice(1)).search);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true, flushSync: true, preventScrollReset: true });
  };
  return { value: (params.get(name) || undefined) as Value | undefined, onChange };
}

/** The id in `/PLURAL/ID`. `useParams` is not used, because it decodes a literal `%2F` a second time. */
export function useRouteId(): string {
  const segment = useLocation().pathname.split('/')[2] ?? '';
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** The key under which a location's scroll position is saved. A breadcrumb passes the list's key in its state. */
export function getScrollKey({ pathname, key, state }: Location): string {
  return state?.scrollKey ?? `${pathname}:${key}`;
}

export function recordLocation(current: Location): void {
  if (current.pathname.lastIndexOf('/') === 0) lastLocations.set(current.pathname, current);
}

/** The props of a link that returns to a list with its last filters and scroll position. */
export function getReturnLink(pathname: string) {
  const last = lastLocations.get(pathname);
  return { to: { pathname, search: last?.search }, state: last && { scrollKey: getScrollKey(last) } };
}
