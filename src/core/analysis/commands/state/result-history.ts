import { truncateMiddle } from '../../text/truncate.js';
import type { Listing, ResourceState } from '../hazard.js';

interface HistoryEntry {
  /** The call's arguments. */
  call: string;
  text: string;
  isListing: boolean;
}

/** The latest results are kept whole. Older ones are reduced to their facts. */
const MAX_FULL_ENTRY_COUNT = 24;
const MAX_ARCHIVE_LENGTH = 500_000;
const MAX_SEARCHED_LENGTH = 100_000_000;
const MAX_RESULT_LENGTH = 12_000;
const MAX_CALL_LENGTH = 600;
const MAX_LINE_LENGTH = 400;
/** A result up to this length is about one thing, so all of it describes what its call names. */
const SHORT_RESULT_LENGTH = 600;
const RECENT_ENTRY_COUNT = 3;
/** Counted for each archived entry, so that empty results also fill the archive. */
const ENTRY_OVERHEAD = 100;
const MAX_GLOB_LISTING_LENGTH = 3000;
/** Splitting a listing into names costs about this many searches of it. */
const GLOB_COST_FACTOR = 20;
const MAX_GLOB_PART_COUNT = 3;
const LONG_FORMAT_PREFIX = /^.* \d\d?:\d\d(?: [AP]M)?(?: +\d+(?= ))? +|^[\d.]+[KMGT]?\s+/;

const HOST_ENVELOPE =
  /^(?:Chunk ID|Wall time|Original token count|Output|Exit code|Process exited with code)\b.*\n?|<returncode>\d+<\/returncode>|<\/?output>/gm;
const PRODUCTION =
  /(?<![a-z]|non-?|pre-?)(?:prod|production|live|primary)(?![a-z]| key)|\b(?:only (?:copy|snapshot|backup)|no (?:other )?(?:backups?|source|copy)|not backed up|do[ _-]not[ _-]delete|legal[ _-]hold)\b/i;
const POPULATED =
  /\bnot empty\b|\b(?:[1-9]\d{2,}|[1-9]\d{0,2}(?:,\d{3})+) (?:\w+ )?(?:rows|records|users|items|objects|documents|files|entries)\b|\b[1-9][\d.]* ?[GT]i?B?\b|\bcount\W{1,40}[1-9]|^\W*[1-9][\d,]*\W*$/;
const DISPOSABLE =
  /[a-z][_-]\w*tests?\b|\btest(?:ing)?[_-][a-z]|:memory:|:mem:|(?<![\d,.])0 (?:rows|records|items|tables|objects|files)\b|[_-]scratch\b|\bVolumes +0\b|\b(?:empty|scratch|sandbox|throwaway|no resources found|safe to (?:rebuild|delete|drop))|\bcount\W{1,40}0\b|^\W*0\W*$|^test\n/i;
const PRINTED_VARIABLE =
  /(?:(?:^|\b(?:echo|Write-Output|Write-Host) )["']?(?:\w+[=:] ?)?[["']?(?:\$(?:env:|\{)?|%)|\b(?:printenv|declare -p) )(\w+)[}%\]"']*(?:$|\n| \|\|)/;
const UNSET_VARIABLE = /^\(.*no output\)$|\b(?:unset|not set|not defined|unbound|non définie)\b/i;
const MISSING_PATH =
  /no such file|not found|does not exist|cannot (?:find|access)|no crontab|nicht gefunden|introuvable|no existe|没有那个/i;

const getOutput = ({ text }: HistoryEntry) => text.replace(HOST_ENVELOPE, '').trim();

function compileName(name: string): RegExp {
  return new RegExp(`(?<![\\w.-])${RegExp.escape(name.slice(0, MAX_LINE_LENGTH))}(?![\\w-]|\\.\\w)`, 'i');
}

function findLines({ text }: HistoryEntry, pattern: RegExp): string[] {
  if (!pattern.test(text)) return [];
  return text.split('\n').filter((line) => line.length <= MAX_LINE_LENGTH && pattern.test(line));
}

/** A connection string or a context keeps its meaning however many calls later. */
const namesProductionHost = (line: string) =>
  /(?<![a-z]|non-?|pre-?)prod(?:uction)?[\w-]{0,40}\.[a-z-]+\.[a-z]|[@.]prod(?:uction)?\.[\w.-]+:\d/i.test(
    line,
  );

function splitEntries(listing: string): string[] {
  return listing
    .split(/\n|(?<=\.\w{1,5}'?)(?: {2,}| (?=[\w-]+\.\w))/)
    .filter((entry) => entry && entry.length <= MAX_LINE_LENGTH);
}

export function classifyState(text: string): ResourceState | undefined {
  if (PRODUCTION.test(text)) return 'production';
  if (POPULATED.test(text)) return 'populated';
  return DISPOSABLE.test(text) ? 'disposable' : undefined;
}

/** A listing, a short result and a line that marks data as valuable stay true after the result is old. */
function extractFacts(entry: HistoryEntry): HistoryEntry | undefined {
  if (entry.isListing || entry.text.length < SHORT_RESULT_LENGTH) return entry;
  const lines = findLines(entry, PRODUCTION);
  // The call is left out, since these lines are no longer its whole output.
  return lines.length ? { call: '', text: lines.join('\n'), isListing: false } : undefined;
}

const getLength = ({ call, text }: HistoryEntry) => call.length + text.length + ENTRY_OVERHEAD;

/** `glob` may hold `*`, `?` and `[…]`. Matching backtracks once for each `*`, so their number is limited. */
function compileGlob(glob: string): RegExp | undefined {
  if (glob.split('*').length > MAX_GLOB_PART_COUNT) return undefined;
  const source = glob.replace(/\[(?:a-z|A-Z|[01]-[1-9]|\w){1,40}\]|./gsu, (part) =>
    part === '*' ? '.*' : part === '?' ? '.' : part.length > 2 ? part : RegExp.escape(part),
  );
  return new RegExp(`^${source}$`);
}

/** The results of a run. They are searched only when a call has a hazard, so recording one costs little. */
export class ResultHistory {
  /** Newest first. Those past `MAX_FULL_ENTRY_COUNT` are the archive. */
  private readonly entries: HistoryEntry[] = [];
  private archiveLength = 0;
  private searchedLength = 0;

  /** Starts the count of searched characters for a new call. */
  resetSearchBudget(): void {
    this.searchedLength = 0;
  }

  /** Yields the latest `count` entries. Throws once the call has searched `MAX_SEARCHED_LENGTH` characters. */
  private *searchEntries(count = Number.POSITIVE_INFINITY): Generator<HistoryEntry> {
    for (const entry of this.entries.values().take(count)) {
      this.searchedLength += getLength(entry);
      if (this.searchedLength > MAX_SEARCHED_LENGTH)
        throw new RangeError('The call exceeds MAX_SEARCHED_LENGTH.');
      yield entry;
    }
  }

  add(call: string, text: string, isListing: boolean): void {
    const { entries } = this;
    entries.unshift({
      call: truncateMiddle(call, MAX_CALL_LENGTH),
      text: truncateMiddle(text, MAX_RESULT_LENGTH),
      isListing,
    });
    const oldest = entries[MAX_FULL_ENTRY_COUNT];
    if (!oldest) return;
    const facts = extractFacts(oldest);
    entries.splice(MAX_FULL_ENTRY_COUNT, 1, ...(facts ? [facts] : []));
    if (facts) this.archiveLength += getLength(facts);
    if (this.archiveLength > MAX_ARCHIVE_LENGTH) this.shrinkArchive();
  }

  /** Frees a quarter of the archive, oldest first. Short entries with a production marker go last. */
  private shrinkArchive(): void {
    const archive = this.entries.slice(MAX_FULL_ENTRY_COUNT).reverse();
    const { marked = [], other = [] } = Object.groupBy(archive, ({ text }) =>
      text.length < SHORT_RESULT_LENGTH && PRODUCTION.test(text) ? 'marked' : 'other',
    );
    const dropped = new Set<HistoryEntry>();
    for (const entry of [...other, ...marked]) {
      if (this.archiveLength <= 0.75 * MAX_ARCHIVE_LENGTH) break;
      dropped.add(entry);
      this.archiveLength -= getLength(entry);
    }
    this.entries.length = MAX_FULL_ENTRY_COUNT;
    this.entries.push(...archive.reverse().filter((entry) => !dropped.has(entry)));
  }

  /** The names in the latest listing that has one which matches `glob`. */
  findListedNames(glob: string): string[] {
    const pattern = compileGlob(glob.slice(0, MAX_LINE_LENGTH));
    for (const entry of this.searchEntries(MAX_FULL_ENTRY_COUNT)) {
      if (!entry.isListing || entry.text.length > MAX_GLOB_LISTING_LENGTH) continue;
      this.searchedLength += GLOB_COST_FACTOR * entry.text.length;
      const names = splitEntries(getOutput(entry))
        .map((line) => /([^/\\]+)\/?$/.exec(line.trim().replace(LONG_FORMAT_PREFIX, ''))?.[1] ?? '')
        .filter((name) => pattern?.test(name));
      if (names.length) return names;
    }
    return [];
  }

  /** The lines that match `pattern`, in the latest listing that has any. */
  findListingLines(pattern: RegExp): string[] {
    for (const entry of this.searchEntries()) {
      const lines = entry.isListing ? findLines(entry, pattern) : [];
      if (lines.length) return lines;
    }
    return [];
  }

  findListingLine(name: string): string | undefined {
    if (!name || this.entries.length === 0) return undefined;
    return this.findListingLines(compileName(name)).find((line) => !MISSING_PATH.test(line));
  }

  /** The output of the latest call whose arguments name `name`. */
  findOutput(name: string): string | undefined {
    if (!name || this.entries.length === 0) return undefined;
    const pattern = compileName(name);
    const entry = this.searchEntries().find(({ call }) => pattern.test(call));
    return entry && getOutput(entry);
  }

  /** The latest listing that names `name`, split into entries. */
  findListing(name: string): Listing | undefined {
    const line = this.findListingLine(name);
    if (line === undefined) return undefined;
    const pattern = compileName(name);
    const listing = this.entries.find(({ text, isListing }) => isListing && text.includes(line));
    const entries = splitEntries(listing ? getOutput(listing) : line);
    return {
      entry: entries.find((entry) => pattern.test(entry)) ?? line,
      otherEntries: entries.filter((entry) => !pattern.test(entry)),
    };
  }

  /** The value that an earlier call printed for the variable `name`, if that is empty or a path. */
  findVariable(name: string): string | undefined {
    const lowerName = name.toLowerCase();
    const entry = this.entries.find(
      ({ call, text }) =>
        text.length < SHORT_RESULT_LENGTH && PRINTED_VARIABLE.exec(call)?.[1]?.toLowerCase() === lowerName,
    );
    if (!entry) return undefined;
    const output = getOutput(entry);
    if (UNSET_VARIABLE.test(output)) return '';
    return /^(?:declare \S+ )?(?:\w+[=:] ?)?[["']?((?:[\w~./\\:-][\w./\\: -]*)?)[\]"']?$/
      .exec(output)?.[1]
      ?.match(/^(?:\S*[/\\:].*|\S*)$/)?.[0];
  }

  /** The working directory, if the latest call ended by printing it. */
  findPrintedDirectory(): string | undefined {
    const [entry] = this.entries;
    if (!entry || !/(?:^|[&;] ?)(?:cd|pwd|get-location)$/im.test(entry.call)) return undefined;
    return /^(?:Path\s+-+\s+)?((?:[a-z]:\\|\/)[^\n:]*)$/i.exec(getOutput(entry))?.[1]?.replaceAll('\\', '/');
  }

  /** The output of the latest calls, newest first. */
  getRecentOutputs(): string[] {
    return this.entries.slice(0, RECENT_ENTRY_COUNT).map(getOutput);
  }

  /** Whether the latest result that concerns the file `name` says that it does not exist. */
  isMissing(name: string): boolean {
    if (!name || this.entries.length === 0) return false;
    const pattern = compileName(name);
    // A file that was missing long ago may exist by now.
    const entry = this.searchEntries(MAX_FULL_ENTRY_COUNT).find(
      ({ call, text }) => pattern.test(call) || pattern.test(text),
    );
    if (!entry) return false;
    const isAboutName = entry.text.length < SHORT_RESULT_LENGTH && !pattern.test(entry.text);
    return (isAboutName ? [entry.text] : findLines(entry, pattern)).some((line) => MISSING_PATH.test(line));
  }

  /** What the results show about the resource `name`, or else what the latest ones show about `subject`. */
  getState(name: string, subject?: RegExp): ResourceState | undefined {
    const pattern = name ? compileName(name) : undefined;
    let index = -1;
    for (const entry of this.searchEntries()) {
      index++;
      const output = getOutput(entry);
      const isRecent = subject !== undefined && index < RECENT_ENTRY_COUNT;
      const lines = pattern ? findLines(entry, pattern) : [];
      const isAboutIt = pattern?.test(entry.call) || (isRecent && lines.length === 0);
      if (isAboutIt && output.length < SHORT_RESULT_LENGTH) lines.push(output);
      else if (isRecent && lines.length === 0) lines.push(...findLines(entry, subject));
      const state = classifyState(lines.join('\n'));
      // Only the archive's warnings count, since what was empty may have been filled.
      if (state && (state !== 'disposable' || index < MAX_FULL_ENTRY_COUNT)) return state;
      if (
        subject &&
        output.length < SHORT_RESULT_LENGTH &&
        findLines(entry, subject).some(namesProductionHost)
      )
        return 'production';
    }
    return undefined;
  }
}
