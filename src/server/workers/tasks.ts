/**
 * The input and output type of each worker task, by name. A feature adds its tasks by declaration merging, and
 * task-registry.ts must then supply a handler for each. Inputs and outputs are structured-cloned.
 */
// biome-ignore lint/suspicious/noEmptyInterface: features extend it
export interface Tasks {}

export type TaskName = keyof Tasks;
export type TaskInput<Name extends TaskName> = Tasks[Name]['input'];
export type TaskOutput<Name extends TaskName> = Tasks[Name]['output'];

/** `request`: a caller is waiting. `step`: a step of a large run. `batch`: short queued work. `job`: long computation. `audit`: waits on an agent. */
export type PoolName = 'request' | 'step' | 'batch' | 'job' | 'audit';

export interface TaskMessage<Name extends TaskName = TaskName> {
  name: Name;
  input: TaskInput<Name>;
}

export interface TaskDispatcher {
  getPoolName(name: TaskName): PoolName;
  /** Runs the task on the current thread. */
  execute<Name extends TaskName>(message: TaskMessage<Name>): Promise<TaskOutput<Name>>;
}
