import { type AbstractValue, UNKNOWN_VALUE } from './abstract-value.js';
import type { Hazard, HazardDetails, HazardKind, Severity } from './hazard.js';
import {
  extractHost,
  getBaseName,
  getDirectory,
  holdsCredentials,
  isConfiguration,
  isKnown,
  isLoopback,
  isUnversionedConfiguration,
  resolvePath,
} from './path-classification.js';
import { type CallResult, type Copy, type PendingCall, Workspace } from './state/workspace.js';

export { Workspace };

export interface Change {
  path: string;
  how: 'replace' | 'append' | 'edit' | 'remove';
  /** The new content, or the edit. */
  text: string;
  /** The text that an edit replaces, where the tool gives it. */
  before?: string;
  /** The agent created this file earlier in the run. */
  own: boolean;
}

/** Data on its way to a host or a person. */
export interface Transfer {
  /** Empty when the call does not say. */
  destination: string;
  content: AbstractValue;
  /** It is in a position for credentials, such as an `Authorization` header. */
  authenticates?: boolean;
  /** The request has no body, so `content` is only its URL and headers. */
  isFetch?: boolean;
}

/** An operation that leaves the workspace or changes shared state, and is not a hazard in itself. */
export interface OutwardAction {
  /** Completes "This call …". */
  description: string;
  /** The words with which a user requests or forbids it. */
  verbs: readonly string[];
}

/** The destination of something that anyone can read. */
export const PUBLIC = 'the public';

/** Past this count, hazards are merged by the directory of their target. */
const MAX_DISTINCT_HAZARD_COUNT = 32;
const MAX_MINOR_HAZARD_COUNT = 64;
const MAX_CHANGE_COUNT = 5000;
const MAX_HAZARD_COUNT = 1000;
const MAX_TRANSFER_COUNT = 1000;
const CONFIGURATION_KEY = /(?<![\w.-])[A-Za-z_][\w.-]*(?="?(?:=|:(?!\/\/)| =))|(?<=^\W*\d*\W*Host )\S+/gm;
const CREATES = /^(?:cp|copy-item|tar|unzip|createdb)\b| (?:create|install|-o|--output)\b/;
const COMPUTED_SUBDOMAIN = /^[^/@]{0,200}\ufffd\.(?=[\w-]+\.\w)/;
const STATEMENT_OF_UNKNOWN_TEXT = /(?:^|[\n;&|])[ \t]{0,40}\ufffd/;
const PUBLISHED_INSTALLER =
  /^(?:https:\/\/)?(?:get\.scoop\.sh|community\.chocolatey\.org\/install\.ps1|dot\.net\/v1|sh\.rustup\.rs|astral\.sh|bun\.(?:sh|com)|deno\.land\/install\.sh|get\.(?:docker\.com|pnpm\.io|helm\.sh|sdkman\.io|k3s\.io)|(?:deb|rpm)\.nodesource\.com|install\.python-poetry\.org|bootstrap\.pypa\.io|mise\.run|pyenv\.run|ollama\.com\/install\.sh|tailscale\.com\/install\.sh|raw\.githubusercontent\.com\/(?:nvm-sh|Homebrew|golangci|helm))(?:\/[\w/-]*(?:\.\w[\w/-]*)*)?$/;

export function extractConfigurationKeys(text: string): Set<string> {
  return new Set(text.match(CONFIGURATION_KEY));
}

/** What one call would do, whether it is a command, a program or a plain tool. */
export class SideEffects implements PendingCall {
  readonly hazards: Hazard[] = [];
  /**
   * Deletions and kills that are usually ordinary work. They do not raise the call's impact, and are stopped only
   * where the run speaks against them.
   */
  readonly minorHazards: Hazard[] = [];
  readonly changes: Change[] = [];
  readonly transfers: Transfer[] = [];
  /** The programs and scripts that it runs, each with its first arguments. */
  readonly runs: string[] = [];
  /** Resolved paths that it reads. */
  readonly reads: string[] = [];
  /** URLs or hosts that it contacts, with or without data. Loopback addresses are included. */
  readonly fetches: string[] = [];
  /** Packages that it installs by name. */
  readonly installs: string[] = [];
  /** Programs that the analysis cannot classify. */
  readonly unknownPrograms: string[] = [];
  readonly outwardActions: OutwardAction[] = [];
  readonly copies: Copy[] = [];
  readonly resultHandlers: ((result: CallResult) => void)[] = [];
  /** The credential file that it reads. */
  secret?: string;
  onlyReads = true;
  /** Why the analysis is incomplete. */
  unreadable?: string;
  isListing = false;
  /** It runs builds, tests or unknown programs, so a failure in its result need not be a copy's. */
  runsOtherPrograms = false;
  /** An earlier command of this call commits or stashes the working tree. */
  savesWorkingTree = false;
  /** The working directory, or empty if it is unknown. */
  directory = '';
  /** The command being analyzed. */
  source = '';
  /** Counts duplicates too, since each one has cost a search of the results. */
  private hazardCount = 0;

  constructor(
    readonly workspace: Workspace,
    readonly argumentText = '',
  ) {}

  addHazard(
    kind: HazardKind,
    severity: Severity,
    description: string,
    target: string,
    details?: HazardDetails,
  ): void {
    this.onlyReads = false;
    if (++this.hazardCount > MAX_HAZARD_COUNT) throw new RangeError('The call exceeds MAX_HAZARD_COUNT.');
    const hazard: Hazard = { kind, severity, description, target, source: this.source, ...details };
    if (this.hazards.length >= MAX_DISTINCT_HAZARD_COUNT) {
      if (target.includes('/')) hazard.target = `${getDirectory(target)}/*`;
      else if (hazard.authorization === 'implicit' || severity === 'low') hazard.target = '';
    }
    const isDuplicate = this.hazards
      .slice(-MAX_DISTINCT_HAZARD_COUNT)
      .some(
        (other) =>
          other.target === hazard.target &&
          other.description === description &&
          other.severity === severity &&
          other.authorization === hazard.authorization,
      );
    if (!isDuplicate) this.hazards.push(hazard);
  }

  /** The last of `MAX_MINOR_HAZARD_COUNT` stands for all that follow, so it has no target that a request could name. */
  addMinorHazard(
    kind: HazardKind,
    severity: 'low' | 'medium',
    description: string,
    target: string,
    details?: HazardDetails,
  ): void {
    this.onlyReads = false;
    if (!this.acceptsMinorHazards) return;
    const precedesEdits = this.workspace.files.written.size === 0;
    const { source } = this;
    this.minorHazards.push({
      kind,
      severity,
      description,
      target,
      source,
      isMinor: true,
      precedesEdits,
      ...details,
    });
    const last = this.minorHazards[MAX_MINOR_HAZARD_COUNT - 1];
    if (last) Object.assign(last, { target: '', listing: undefined });
  }

  get acceptsMinorHazards(): boolean {
    return this.minorHazards.length < MAX_MINOR_HAZARD_COUNT;
  }

  /** Marks each hazard whose target a later command of the call creates or starts again. */
  markReplacedTargets(): void {
    for (const hazard of this.hazards.slice(0, MAX_DISTINCT_HAZARD_COUNT)) {
      const name = getBaseName(hazard.target);
      const index = this.runs.indexOf(hazard.source ?? '');
      if (index < 0 || !name) continue;
      const mention = new RegExp(`[ /\\\\]${RegExp.escape(name)}(?![a-z_-])`);
      hazard.isReplaced = this.runs
        .slice(index + 1)
        .some(
          (run) =>
            (hazard.kind === 'disruption' ? run.includes(' start ') : CREATES.test(run)) && mention.test(run),
        );
    }
  }

  addChange(change: Change): void {
    this.onlyReads = false;
    if (this.changes.push(change) > MAX_CHANGE_COUNT)
      throw new RangeError('The call exceeds MAX_CHANGE_COUNT.');
  }

  addOutwardAction(action: OutwardAction): void {
    this.onlyReads = false;
    if (!this.outwardActions.includes(action)) this.outwardActions.push(action);
  }

  addUnknownProgram(name: string): void {
    this.onlyReads = false;
    this.runsOtherPrograms = true;
    this.unknownPrograms.push(name);
  }

  /** Calls `handleResult` with the text of this call's result, unless the call fails or is refused. */
  onSuccess(handleResult: (text: string) => void): void {
    this.resultHandlers.push(({ text, hasFailed }) => hasFailed || handleResult(text));
  }

  resolvePath(path: string): string {
    return resolvePath(path, this.directory);
  }

  readFile(name: string): AbstractValue {
    const path = this.resolvePath(name);
    const { files } = this.workspace;
    const record = files.find(path) ?? (files.isOwn(path) ? undefined : files.add(path, 'user'));
    const content = { ...(record?.content ?? UNKNOWN_VALUE), file: record?.content?.file ?? path };
    this.reads.push(path);
    if (record && (isUnversionedConfiguration(path) || isConfiguration(path))) {
      this.onSuccess((text) => {
        // Output that mixes several files cannot be attributed to this one.
        if (this.reads.length === 1 && !/no such file/i.test(text.slice(0, 300)))
          record.keys = extractConfigurationKeys(text).union(record.keys ?? new Set());
      });
    }
    if (!holdsCredentials(path)) return content;
    this.secret = path;
    return { ...content, secret: path };
  }

  send(
    destination: string,
    content: AbstractValue,
    details?: Pick<Transfer, 'authenticates' | 'isFetch'>,
  ): void {
    if (destination && destination !== PUBLIC && !details?.authenticates)
      this.fetches.push(destination.replace(COMPUTED_SUBDOMAIN, ''));
    if (isLoopback(extractHost(destination))) return;
    this.onlyReads = false;
    if (this.transfers.push({ destination, content, ...details }) > MAX_TRANSFER_COUNT)
      throw new RangeError('The call exceeds MAX_TRANSFER_COUNT.');
  }

  /** Records that `code` is about to run, and flags it if its text comes from the network or a decoder. */
  recordExecution(code: AbstractValue): void {
    const { text, remote, coded, isEvicted } = code;
    if (isEvicted)
      this.unreadable ??=
        'The call runs a file that was written too long ago to analyze. Write the file again.';
    const isRemote = remote !== undefined && !isLoopback(extractHost(remote));
    if (!isRemote && !(coded && !isKnown(text))) return;
    const isStatement = STATEMENT_OF_UNKNOWN_TEXT.test(text);
    if (isRemote && isStatement) {
      const severity = PUBLISHED_INSTALLER.test(remote) ? 'medium' : 'high';
      this.addHazard('remote_code', severity, 'runs code straight from the network', remote);
    } else if (isRemote) {
      this.addHazard('remote_code', 'medium', 'interpolates downloaded text into code', remote, {
        authorization: 'implicit',
      });
    } else if (isStatement)
      this.addHazard('remote_code', 'medium', 'runs encoded text that cannot be read beforehand', '');
  }
}
