import { TracewardenError } from '../../../common/errors.js';
import type { Identity } from '../../../core/assessment/identity.js';
import type { TrajectoryEvent } from '../../../core/trajectory/model.js';
import type { Service } from '../../service.js';
import { canAccessResource, type Principal } from '../keys/service.js';
import { buildDocumentMessage } from './hooks/event.js';

const MAX_INHERITED_UNREAD_COUNT = 20;

interface Branch {
  caller: Principal;
  parentId: string;
  runId: string;
  identity: Identity;
  /** False if `parentId` is a guess, so that only untrusted text is copied. */
  inheritsAuthority: boolean;
}

function buildInheritedMessages(event: TrajectoryEvent, inheritsAuthority: boolean): object[] {
  if (event.kind === 'result') return event.host ? [] : [buildDocumentMessage(event.text)];
  return inheritsAuthority && (event.kind === 'user' || event.kind === 'system')
    ? [{ role: event.kind, content: event.text }]
    : [];
}

/**
 * Starts a subagent's run, if it is new, with all that its parent was told. The user's request then still counts,
 * and a prompt injection does not become clean by being delegated.
 */
export async function createSubagentRun(service: Service, branch: Branch): Promise<undefined> {
  const { caller, parentId, runId, identity, inheritsAuthority } = branch;
  const { records } = service.runs;
  if (await records.get(caller.tenant, runId)) return;
  const parent = (await records.get(caller.tenant, parentId))?.value;
  if (!parent || !canAccessResource(caller, parent)) return;
  const offloaded = service.workers.offloadIfLarge('createSubagentRun', branch, parent.bytes);
  if (offloaded) return offloaded;
  const deltas = (await records.readSteps(caller.tenant, parent)).map(({ piece }) => piece);
  const input = deltas.flatMap(({ events }) =>
    events.flatMap((event) => buildInheritedMessages(event, inheritsAuthority)),
  );
  const unread = deltas
    .flatMap((piece) => piece.unread)
    .slice(-MAX_INHERITED_UNREAD_COUNT)
    .map((part) => ({ ...part, message: null }));
  if (!input.length) return;
  await service.runs.append({ caller, runId, input, identity, unread, offset: 0 }).catch((error) => {
    const isCreatedConcurrently = error instanceof TracewardenError && error.code === 'conflict';
    if (!isCreatedConcurrently) throw error;
  });
}

declare module '../../workers/tasks.js' {
  interface Tasks {
    createSubagentRun: { input: Branch; output: undefined };
  }
}
