// Task ids, which are unique only within one server.
import { toText } from '../../core/trajectory/values.js';
import type { Namespace } from './namespace.js';
import { ERROR_CODE, type Fields, META, mergeMeta, RpcError, toFields } from './protocol.js';
import type { Upstream } from './upstream.js';

export class TaskIndex {
  private readonly ownIds = new Set<string>();

  constructor(
    private readonly namespace: Namespace,
    /** Other hosts reach the same servers with the same credentials, so a host may use only its own tasks. */
    private readonly isShared: boolean,
  ) {}

  /** Qualifies the task id in a result or a notification, in each place that a revision puts it. */
  qualifyIds(upstream: Upstream, fields: Fields): Fields {
    const qualifyTask = (task: Fields) =>
      task.taskId === undefined ? task : { ...task, taskId: this.namespace.qualify(upstream, task.taskId) };
    const relatedTask = toFields(fields._meta)[META.relatedTask];
    const qualified = { ...qualifyTask(fields) };
    if (toFields(fields.task).taskId !== undefined) qualified.task = qualifyTask(toFields(fields.task));
    return relatedTask
      ? mergeMeta(qualified, { [META.relatedTask]: qualifyTask(toFields(relatedTask)) })
      : qualified;
  }

  /** `result` is the answer to a call, with qualified ids. */
  addTask(result: Fields): void {
    const taskId = result.taskId ?? toFields(result.task).taskId;
    if (taskId !== undefined) this.ownIds.add(toText(taskId));
  }

  isAccessible(taskId: unknown): boolean {
    return !this.isShared || this.ownIds.has(toText(taskId));
  }

  resolve(taskId: unknown): { upstream: Upstream; name: string } {
    if (!this.isAccessible(taskId))
      throw new RpcError(ERROR_CODE.invalidParams, 'This client has no such task.');
    return this.namespace.resolve(taskId, 'task');
  }
}
