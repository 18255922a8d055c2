import { notifyManager, useQueryClient } from '@tanstack/react-query';
import { useCallback, useSyncExternalStore } from 'react';
import { hasStatus } from '../api/client';
import { formatTime } from './format';

/** An overlay that is shown while any data on the page cannot be refetched. */
export function StaleDataWarning() {
  const cache = useQueryClient().getQueryCache();
  const subscribe = useCallback(
    (listener: () => void) => cache.subscribe(notifyManager.batchCalls(listener)),
    [cache],
  );
  const message = useSyncExternalStore(subscribe, () => {
    const { error, dataUpdatedAt = 0 } =
      cache
        .findAll({ type: 'active' })
        .map(({ state }) => state)
        .find((state) => state.data !== undefined && state.error && !hasStatus(state.error, 404)) ?? {};
    const updateTime = formatTime(new Date(dataUpdatedAt).toISOString());
    return error && `${error.message} This page may be out of date: it was last updated ${updateTime}.`;
  });
  if (!message) return null;
  return (
    <div className="notice danger toast" role="alert">
      {message}
    </div>
  );
}
