import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { QueryResult } from './states';

/** Cell renderers by column heading. */
export type Columns<Item> = Record<string, (item: Item) => ReactNode>;

export function Table<Item extends object>({ items, columns }: { items: Item[]; columns: Columns<Item> }) {
  const renderers = Object.entries(columns);
  return (
    <div className="table">
      <table>
        <thead>
          <tr>
            {renderers.map(([name]) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map((item, index) => (
            <tr key={'id' in item ? String(item.id) : index}>
              {renderers.map(([name, renderCell]) => (
                <td key={name} data-label={name}>
                  {renderCell(item)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface PagedListProps<Item> {
  list: UseInfiniteQueryResult<Item[]>;
  empty?: ReactNode;
  children(items: Item[]): ReactNode;
}

export function LoadMoreButton({ list }: { list: UseInfiniteQueryResult }) {
  if (!list.hasNextPage) return null;
  return (
    <button type="button" disabled={list.isFetchingNextPage} onClick={() => list.fetchNextPage()}>
      Load more
    </button>
  );
}

export function PagedList<Item>({ list, empty, children }: PagedListProps<Item>) {
  return (
    <QueryResult query={list}>
      {(items) => (
        <>
          {items.length ? children(items) : !list.hasNextPage && empty}
          <LoadMoreButton list={list} />
        </>
      )}
    </QueryResult>
  );
}
