import type { Service } from './service.js';
import type { PoolName, TaskDispatcher, TaskInput, TaskName, TaskOutput } from './workers/tasks.js';

type Handler<Name extends TaskName> = (service: Service, input: TaskInput<Name>) => Promise<TaskOutput<Name>>;

// Handlers load on first use, so the gate's thread never loads training or audit code.
const TASKS: { [Name in TaskName]: { pool: PoolName; load(): Promise<Handler<Name>> } } = {
  handleForwardedRequest: {
    pool: 'request',
    load: async () => (await import('./forwarded-request.js')).handleForwardedRequest,
  },
  appendStep: { pool: 'step', load: async () => (await import('./features/runs/tasks.js')).appendStep },
  endRun: { pool: 'step', load: async () => (await import('./features/runs/tasks.js')).endRun },
  assessTrace: {
    pool: 'request',
    load: async () => (await import('./features/integrations/traces.js')).assessTrace,
  },
  createSubagentRun: {
    pool: 'request',
    load: async () => (await import('./features/integrations/subagents.js')).createSubagentRun,
  },
  scanRunSecrets: {
    pool: 'request',
    load: async () => (await import('./redaction/run-secrets.js')).scanRunSecrets,
  },
  validateAudit: {
    pool: 'request',
    load: async () => (await import('./features/audits/tasks.js')).validateAudit,
  },
  assessStoredDiagnosis: {
    pool: 'batch',
    load: async () => (await import('./features/diagnoses/job.js')).assessStoredDiagnosis,
  },
  executeAudit: {
    pool: 'audit',
    load: async () => (await import('./features/audits/tasks.js')).executeAudit,
  },
  explainJob: {
    pool: 'job',
    load: async () => (await import('./features/attributions/tasks.js')).explainJob,
  },
  explainDiagnosis: {
    pool: 'job',
    load: async () => (await import('./features/attributions/tasks.js')).explainDiagnosis,
  },
  runTrainingJob: {
    pool: 'job',
    load: async () => (await import('./features/trainings/tasks.js')).runTrainingJob,
  },
  compareWithActive: {
    pool: 'job',
    load: async () => (await import('./features/artifacts/compare-judge.js')).compareWithActive,
  },
};

export function createTaskDispatcher(getService: () => Service): TaskDispatcher {
  return {
    getPoolName: (name) => TASKS[name].pool,
    execute: async ({ name, input }) => (await TASKS[name].load())(getService(), input),
  };
}
