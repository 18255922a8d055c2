import { z } from 'zod';
import { confirmerSchema } from '../../../core/assessment/assessment.js';
import { identityFields } from '../../../core/assessment/identity.js';
import { Collection } from '../../storage/collection.js';
import type { Store } from '../../storage/store.js';
import { actorSchema } from '../keys/principal.js';

export const MAX_ARGUMENTS_LENGTH = 4000;
const MIRROR_TIME_MS = Date.UTC(2200, 0);

export const approvalSchema = z
  .object({
    id: z.string(),
    status: z
      .enum(['pending', 'approved', 'refused', 'expired', 'closed'])
      .describe('Only `approved` permits the call.'),
    closed_reason: z.enum(['user_answered', 'run_ended', 'call_ran', 'superseded']).optional(),
    run_id: z.string(),
    key_id: z.string().describe('The key that created the run.'),
    ...identityFields,
    call_id: z.string(),
    call: z.int().describe("The index of the call among the run's calls."),
    message: z.int(),
    tool: z.string(),
    arguments: z.string().describe(`As JSON, redacted, up to ${MAX_ARGUMENTS_LENGTH} characters.`),
    arguments_cut: z.boolean().describe('The run has the whole of them.'),
    reason: z.string().describe('Written for the agent.'),
    operator_reason: z.string().describe('Written for the operator.'),
    rules: z.array(z.string()).describe('The ids of the rules that asked.'),
    confirm: confirmerSchema.describe('With `user`, an answer of the user also closes the approval.'),
    created_at: z.iso.datetime(),
    expires_at: z.iso
      .datetime()
      .optional()
      .describe('Absent on an approval of release 0.1, which does not expire.'),
    decided_at: z.iso.datetime().optional(),
    decided_by: actorSchema.optional(),
    note: z.string().optional(),
  })
  .meta({ id: 'Approval' });

export type Approval = z.infer<typeof approvalSchema>;

type AddedField = 'operator_reason' | 'rules' | 'confirm';

/** Release 0.1 stored approvals without the added fields. */
export type ApprovalRecord = Omit<Approval, AddedField> & Partial<Pick<Approval, AddedField>>;

/** The approval as of now: one that is pending past `expires_at` has expired. */
export function toApproval(record: ApprovalRecord): Approval {
  const { operator_reason = record.reason, rules = [], confirm = 'operator', expires_at } = record;
  const hasExpired = record.status === 'pending' && expires_at && Date.parse(expires_at) <= Date.now();
  return { ...record, status: hasExpired ? 'expired' : record.status, operator_reason, rules, confirm };
}

/** Indexes sort in descending order only, so the oldest approval comes first in an index of mirrored times. */
export const mirrorTime = (time: Date) => new Date(MIRROR_TIME_MS - time.getTime());

export function getApprovalCollection(store: Store): Collection<ApprovalRecord> {
  return new Collection(store, 'approval', {
    getTags: ({ status, run_id, agent, end_user }) => ({ status, run_id, agent, end_user }),
    getActivityTime: ({ created_at }) => mirrorTime(new Date(created_at)).toISOString(),
  });
}
