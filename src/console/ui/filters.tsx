import { useId } from 'react';
import { Select } from './controls';
import { useSearchParam } from './routing';

const MAX_PERIOD_HOURS = 10 * 365 * 24;
const PERIODS = [
  { id: '1', name: 'Last hour' },
  { id: '24', name: 'Last 24 hours' },
  { id: '168', name: 'Last 7 days' },
  { id: '720', name: 'Last 30 days' },
];

export function formatPeriod(hours: number): string {
  return PERIODS.find(({ id }) => Number(id) === hours)?.name ?? `Last ${hours} hours`;
}

/** The URL's `hours`. A value that is not a number from 0 to `MAX_PERIOD_HOURS` means any time. */
export function usePeriodHours(): number | undefined {
  const hours = Number(useSearchParam('hours').value);
  return hours > 0 && hours <= MAX_PERIOD_HOURS ? hours : undefined;
}

/** With `defaultHours`, there is no option for any time. */
export function PeriodFilter({ defaultHours }: { defaultHours?: number }) {
  const hours = usePeriodHours() ?? defaultHours;
  const { onChange } = useSearchParam('hours');
  const isCustom = hours && !PERIODS.some(({ id }) => Number(id) === hours);
  const options = isCustom ? [...PERIODS, { id: String(hours), name: formatPeriod(hours) }] : PERIODS;
  return (
    <Select
      label="Period"
      emptyLabel={defaultHours ? undefined : 'Any time'}
      options={options}
      value={String(hours ?? '')}
      onChange={onChange}
    />
  );
}

interface TextFilterProps {
  /** The URL parameter. */
  name: string;
  label: string;
  suggestions?: Iterable<string>;
}

export function TextFilter({ name, label, suggestions = [] }: TextFilterProps) {
  const { value = '', onChange } = useSearchParam(name);
  const listId = useId();
  return (
    <>
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        list={listId}
        maxLength={256}
        autoCapitalize="none"
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      <datalist id={listId}>
        {[...new Set(suggestions)].map((suggestion) => (
          <option key={suggestion} value={suggestion} />
        ))}
      </datalist>
    </>
  );
}

/** The value of a `TextFilter`, without surrounding spaces. */
export function useTextFilter(name: string): string | undefined {
  return useSearchParam(name).value?.trim() || undefined;
}
