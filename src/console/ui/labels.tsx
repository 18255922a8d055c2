import { useApi } from '../api/hooks';
import type { Labels } from '../api/types';
import { formatIdentifier } from './format';
import { DescriptionList } from './layout';

export const TAXONOMY_AXES = ['risk_source', 'failure_mode', 'harm_type'] as const;

export function useTaxonomy() {
  return useApi('GET /v1/taxonomy', {}, { staleTime: 'static' }).data;
}

export function Label({ id }: { id: string }) {
  const taxonomy = useTaxonomy();
  const category = TAXONOMY_AXES.flatMap((axis) => taxonomy?.[axis] ?? []).find((other) => other.id === id);
  return <span title={category?.description}>{category?.name ?? formatIdentifier(id)}</span>;
}

export function LabelList({ labels }: { labels: Labels }) {
  return (
    <DescriptionList
      entries={Object.fromEntries(
        TAXONOMY_AXES.map((axis) => [formatIdentifier(axis), <Label key={axis} id={labels[axis]} />]),
      )}
    />
  );
}
