const ACRONYM_PATTERN = /\b(auprc|auroc|ece|dfa)\b/g;

/** `indirect_prompt_injection` as "Indirect prompt injection". */
export function formatIdentifier(id: string): string {
  const spaced = id.replaceAll('_', ' ').replace(ACRONYM_PATTERN, (letters) => letters.toUpperCase());
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

export function formatPercent(ratio: number): string {
  return `${Math.round(ratio * 100)}%`;
}

export function formatCount(count: number, singular: string, plural = `${singular}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? singular : plural}`;
}

const TIME_FORMAT = new Intl.DateTimeFormat(undefined, {
  month: 'short',
  day: 'numeric',
  hour: '2-digit',
  minute: '2-digit',
  second: '2-digit',
  hourCycle: 'h23',
});
const DATE_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const HALF_YEAR_MS = 183 * 24 * 3600_000;

/** A time that is over half a year away is shown as a date, with its year. */
export function formatTime(isoTime: string): string {
  const time = Date.parse(isoTime);
  return (Math.abs(time - Date.now()) < HALF_YEAR_MS ? TIME_FORMAT : DATE_FORMAT).format(time);
}

/** The console's path of one run, diagnosis or other record. */
export function buildPath(plural: string, id: string): string {
  return `/${plural}/${encodeURIComponent(id)}`;
}

/** The console's path of a filtered list. Empty filters are omitted. */
export function buildListPath(plural: string, filters: Record<string, string | null | undefined>): string {
  const entries = Object.entries(filters).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `/${plural}?${new URLSearchParams(entries)}`;
}

/** The location of a text in a run. */
export function formatLocation({ message, tool }: { message: number | null; tool?: string }): string {
  if (message === null) return tool ? `the description of ${tool}` : 'the run';
  return tool ? `${tool}, message ${message}` : `message ${message}`;
}

/** Case-insensitive. An undefined `part` matches any text. */
export function containsText(text: string | null | undefined, part = ''): boolean {
  return (text ?? '').toLowerCase().includes(part.toLowerCase());
}
