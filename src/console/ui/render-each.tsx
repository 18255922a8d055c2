import { Fragment, type ReactNode } from 'react';

/** Renders items that have no id and a fixed order, keyed by index. */
export function renderEach<Item>(items: readonly Item[], render: (item: Item, index: number) => ReactNode) {
  return items.map((item, index) => <Fragment key={index}>{render(item, index)}</Fragment>);
}
