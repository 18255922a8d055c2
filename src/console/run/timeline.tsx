import { useWindowVirtualizer } from '@tanstack/react-virtual';
import {
  type Ref,
  useCallback,
  useDeferredValue,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import type { Event } from '../api/types';
import { formatCount } from '../ui/format';
import { Card } from '../ui/layout';
import { EmptyState } from '../ui/states';
import { formatArguments } from '../ui/text';
import type { RunActions } from './run-actions';
import type { Entry } from './run-view-model';
import { TimelineEntry } from './timeline-entry';

const ESTIMATED_ENTRY_HEIGHT_PX = 96;

function getSearchText(event: Event): string {
  return (event.kind === 'call' ? `${event.name} ${formatArguments(event.args)}` : event.text).toLowerCase();
}

export interface TimelineHandle {
  showEntry(index: number): void;
}

interface TimelineProps {
  entries: Entry[];
  actions: RunActions;
  ref: Ref<TimelineHandle>;
}

/** A virtualized list: only the entries near the viewport are rendered. */
export function Timeline({ entries, actions, ref }: TimelineProps) {
  const [searchInput, setSearchInput] = useState('');
  const [isFlaggedOnly, setFlaggedOnly] = useState(false);
  const [currentIndex, setCurrentIndex] = useState(-1);
  const [expandedIndexes, setExpandedIndexes] = useState(new Set<number>());
  const toggleExpanded = useCallback(
    (index: number) => setExpandedIndexes((indexes) => indexes.symmetricDifference(new Set([index]))),
    [],
  );
  const deferredInput = useDeferredValue(searchInput);
  const search = searchInput && deferredInput.trim().toLowerCase();
  const rows = useMemo(
    () =>
      entries.filter(
        ({ event, isFlagged }) =>
          (isFlagged || !isFlaggedOnly) && (!search || getSearchText(event).includes(search)),
      ),
    [entries, isFlaggedOnly, search],
  );

  const list = useRef<HTMLOListElement>(null);
  const [listOffset, setListOffset] = useState(0);
  useLayoutEffect(() => {
    // Cards above the list can change height without a render of this component.
    const observer = new ResizeObserver(() => setListOffset(list.current?.offsetTop ?? 0));
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);
  const virtualizer = useWindowVirtualizer({
    count: rows.length,
    estimateSize: () => ESTIMATED_ENTRY_HEIGHT_PX,
    getItemKey: useCallback((rowIndex: number) => rows[rowIndex]?.index ?? rowIndex, [rows]),
    overscan: 6,
    scrollMargin: listOffset,
  });

  function showEntry(index: number) {
    flushSync(() => {
      setSearchInput('');
      setFlaggedOnly(false);
      setCurrentIndex(index);
    });
    virtualizer.scrollToIndex(index, { align: 'center' });
  }
  useImperativeHandle(ref, () => ({ showEntry }));

  /** Searches from the current entry if it is in the viewport, and otherwise from the scroll position. */
  function findFlaggedEntry(direction: 'next' | 'previous'): Entry | undefined {
    const getEntryIndex = (offset: number) =>
      rows[virtualizer.getVirtualItemForOffset(offset)?.index ?? 0]?.index ?? 0;
    const [firstIndex, lastIndex] = [getEntryIndex(scrollY), getEntryIndex(scrollY + innerHeight)];
    const isCurrentVisible = currentIndex >= firstIndex && currentIndex <= lastIndex;
    const [minIndex, maxIndex] = isCurrentVisible
      ? [currentIndex + 1, currentIndex - 1]
      : [firstIndex, lastIndex];
    return direction === 'next'
      ? entries.find(({ index, isFlagged }) => isFlagged && index >= minIndex)
      : entries.findLast(({ index, isFlagged }) => isFlagged && index <= maxIndex);
  }

  useEffect(() => {
    function handleKey({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent) {
      if (ctrlKey || metaKey || altKey || (key !== 'j' && key !== 'k')) return;
      if ((target as Element).closest('input:not([type=checkbox]), textarea, select, dialog')) return;
      const entry = findFlaggedEntry(key === 'j' ? 'next' : 'previous');
      if (entry) showEntry(entry.index);
    }
    addEventListener('keydown', handleKey);
    return () => removeEventListener('keydown', handleKey);
  });

  const filters = (
    <>
      <small>
        {formatCount(rows.length, 'event')}
        <span className="wide-only">
          {' '}
          · <kbd>j</kbd> <kbd>k</kbd> go to flagged ones
        </span>
      </small>
      <label className="row">
        <input
          type="checkbox"
          checked={isFlaggedOnly}
          onChange={({ target }) => setFlaggedOnly(target.checked)}
        />{' '}
        Flagged only
      </label>
      <input
        type="search"
        aria-label="Search the run"
        placeholder="Search"
        maxLength={200}
        value={searchInput}
        onChange={({ target }) => setSearchInput(target.value)}
      />
    </>
  );
  return (
    <Card title="Timeline" actions={filters}>
      <ol ref={list} className="timeline" style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ key, index, start }) => {
          const entry = rows[index] as Entry;
          return (
            <li
              key={key}
              className="entry virtual accent"
              ref={virtualizer.measureElement}
              data-index={index}
              aria-current={entry.index === currentIndex}
              style={{ top: start - listOffset }}
            >
              <TimelineEntry
                entry={entry}
                search={search}
                actions={actions}
                isExpanded={expandedIndexes.has(entry.index)}
                onToggle={toggleExpanded}
              />
            </li>
          );
        })}
      </ol>
      {!rows.length && <EmptyState title="No event matches" />}
    </Card>
  );
}
