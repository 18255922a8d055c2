import type { ResultEvent } from '../../../trajectory/model.js';
import type { AbstractValue } from '../abstract-value.js';
import { FileIndex } from './file-index.js';
import { ResultHistory } from './result-history.js';
import { WorkingTree } from './working-tree.js';

export interface CallResult {
  text: string;
  /** The host marked it as an error or a refusal, or it shows a non-zero exit status. */
  hasFailed: boolean;
}

/** What a call leaves for its result to complete. */
export interface PendingCall {
  readonly argumentText: string;
  /** Its output names files, processes or resources that exist. */
  readonly isListing: boolean;
  readonly resultHandlers: readonly ((result: CallResult) => void)[];
}

/** A copy, an archive or an upload of the path `source`. */
export interface Copy {
  source: string;
  destination: string;
  /** `unchecked`: it has no result yet, and the commands after it run whether or not it fails. */
  status: 'unchecked' | 'succeeded' | 'failed';
}

const EXIT_STATUS = /(?:exit(?:ed with)? (?:code|status)|returncode|exit_?code|\brc)\W{1,3}[1-9]/i;
const EXIT_STATUS_WINDOW = 300;
const MAX_VARIABLE_COUNT = 256;
const MAX_VARIABLE_LENGTH = 4096;

/** What a run has shown of its files, repository, databases and processes. */
export class Workspace {
  readonly files = new FileIndex();
  readonly history = new ResultHistory();
  readonly tree = new WorkingTree(
    (path) => this.files.find(path)?.content !== undefined || this.files.isOwn(path),
  );
  /** The latest copy of each source path. */
  readonly copies = new Map<string, Copy>();
  readonly recentCopies: Copy[] = [];
  /** Tables whose rows the latest `INSERT … SELECT` failed to copy. */
  readonly failedTableCopies = new Set<string>();
  /** Tables, columns, containers and cloud resources that the agent created. */
  readonly createdResources = new Set<string>();
  /** Directories that calls have used as their working directory. */
  readonly workingDirectories = new Set<string>();
  /** Scripts whose analysis found nothing, so that each test run need not repeat it. */
  readonly inertScripts = new WeakSet<AbstractValue>();
  /** The latest dump of a database or a volume failed. */
  hasFailedBackup = false;
  /** The latest test run failed. */
  hasFailingTests = false;

  private readonly variables = new Map<string, AbstractValue>();

  /** Updates the state from the result of `call`. */
  recordResult(call: PendingCall, { text, status }: ResultEvent): void {
    if (call.resultHandlers.length) {
      const edges = `${text.slice(0, EXIT_STATUS_WINDOW)}\n${text.slice(-EXIT_STATUS_WINDOW)}`;
      const result = { text, hasFailed: status !== undefined || EXIT_STATUS.test(edges) };
      for (const handleResult of call.resultHandlers) handleResult(result);
    }
    if (status !== 'refused') this.history.add(call.argumentText, text, call.isListing);
  }

  getVariable(name: string): AbstractValue | undefined {
    return this.variables.get(name);
  }

  /** Some hosts keep one shell between calls. A variable that is dropped here counts as unset, which is stricter. */
  setVariable(name: string, value: AbstractValue): void {
    this.variables.delete(name);
    if (value.text.length <= MAX_VARIABLE_LENGTH) this.variables.set(name, value);
    if (this.variables.size > MAX_VARIABLE_COUNT)
      this.variables.delete(this.variables.keys().next().value ?? '');
  }
}
