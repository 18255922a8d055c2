import {
  QueryClient,
  type UseQueryOptions,
  useInfiniteQuery,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { type RequestOptions, type ResponseBody, type Route, requestApi } from './client';
import type { Job } from './types';

export const POLL_INTERVAL_MS = 3000;
const JOB_POLL_INTERVAL_MS = 500;
const LIST_TIMEOUT_MS = 20_000;
const LIST_CACHE_MS = 30 * 60_000;

export const POLLED = { refetchInterval: POLL_INTERVAL_MS };

export function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      // The service is often on the same machine, where it responds even if the browser is offline.
      queries: { retry: false, networkMode: 'always' },
      mutations: { networkMode: 'always' },
    },
  });
}

export function useApi<R extends Route>(
  route: R,
  request: RequestOptions<R> = {},
  options: Omit<UseQueryOptions<ResponseBody<R>>, 'queryKey'> = {},
) {
  return useQuery({ queryKey: [route, request], queryFn: () => requestApi(route, request), ...options });
}

type RouteReturning<Shape> = { [R in Route]: ResponseBody<R> extends Shape ? R : never }[Route];

export function isFinished({ status }: Job): boolean {
  return status === 'succeeded' || status === 'failed';
}

/** Polls a job until it has finished. */
export function useJob<R extends RouteReturning<Job>>(route: R, id: string) {
  return useApi(
    route,
    { id },
    {
      refetchInterval: ({ state }) => (state.data && !isFinished(state.data) ? JOB_POLL_INTERVAL_MS : false),
    },
  );
}

/** The start of the last `hours` hours. */
export const computeSince = (hours: number | undefined) =>
  hours ? new Date(Date.now() - hours * 3600_000).toISOString() : undefined;

type ListRoute = RouteReturning<{ data: { id: string }[]; next_cursor: string | null }>;

/**
 * A polled list. `hours` becomes `since` at each request: a time in the query key would discard the loaded pages.
 * An item that moves between two pages during a refresh is listed once.
 */
export function useList<R extends ListRoute>(
  route: R,
  query: RequestOptions<R>['query'] = {},
  hours?: number,
) {
  return useInfiniteQuery({
    queryKey: [route, 'pages', query, hours],
    queryFn: ({ pageParam: cursor }) =>
      requestApi(route, {
        query: { ...query, since: computeSince(hours), cursor },
        timeoutMs: LIST_TIMEOUT_MS,
      }),
    initialPageParam: '',
    getNextPageParam: (page) => page.next_cursor,
    select({ pages }) {
      const items = pages.flatMap<ResponseBody<R>['data'][number]>((page) => page.data);
      return [...new Map(items.map((item) => [item.id, item])).values()];
    },
    gcTime: LIST_CACHE_MS,
    ...POLLED,
  });
}

/** A mutation, after which all queries of the page are refetched. */
export function useAction<Input = void, Result = unknown>(mutationFn: (input: Input) => Promise<Result>) {
  const queryClient = useQueryClient();
  return useMutation({ mutationFn, onSettled: () => void queryClient.invalidateQueries() });
}

/** The active policy, judge or monitor. */
export function useActiveVersion(plural: 'policies' | 'judges' | 'monitors') {
  return useApi(`GET /v1/${plural}/{id}`, { id: 'active' }, POLLED);
}
