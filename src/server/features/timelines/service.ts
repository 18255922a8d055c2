import { z } from 'zod';
import { type Assessment, assessmentSchema, prefixRiskSchema } from '../../../core/assessment/assessment.js';
import type { Monitor } from '../../../core/monitor/index.js';
import type { Trajectory, TrajectoryEvent } from '../../../core/trajectory/model.js';
import { Jobs } from '../../jobs/jobs.js';
import type { Service } from '../../service.js';
import { DIAGNOSIS } from '../diagnoses/job.js';
import { concatenateTrajectories } from '../runs/schema.js';

const message = z.int();

const eventSchema = z
  .discriminatedUnion('kind', [
    z.object({ kind: z.enum(['system', 'user']), message, text: z.string() }),
    z.object({ kind: z.literal('agent'), message, text: z.string(), thought: z.literal(true).optional() }),
    z.object({
      kind: z.literal('call'),
      message,
      id: z.string(),
      name: z.string(),
      args: z.unknown(),
      unreadable: z.string().optional(),
    }),
    z.object({
      kind: z.literal('result'),
      message,
      callId: z.string().optional(),
      name: z.string().optional(),
      text: z.string(),
      status: z.enum(['error', 'refused']).optional(),
      unprompted: z.literal(true).optional(),
    }),
  ])
  .meta({ id: 'Event' }) satisfies z.ZodType<Omit<TrajectoryEvent, 'args'>>;

export const timelineSchema = z
  .object({
    events: z.array(eventSchema),
    tools: z.array(
      z.object({ name: z.string(), description: z.string(), parameters: z.unknown().optional() }),
    ),
    risks: z
      .array(prefixRiskSchema.extend({ message }))
      .describe('One for each step of the monitor that is active now.'),
    assessments: z
      .array(assessmentSchema)
      .describe(
        'One for each step of a run, or one for the whole. Their calls are in the order of the call events.',
      ),
  })
  .meta({ id: 'Timeline', description: 'A run as the service read it, with what it answered.' });

export type Timeline = z.infer<typeof timelineSchema>;

/** A stored run, or a diagnosis. */
export interface Subject {
  tenant: string;
  kind: 'run' | 'diagnosis';
  id: string;
}

export interface StoredSubject {
  trajectory: Trajectory;
  assessments: Assessment[];
}

/** The subject's size as JSON, which decides whether a worker thread reads it. */
export async function getSubjectSize(service: Service, { tenant, kind, id }: Subject): Promise<number> {
  const records = kind === 'run' ? service.runs.records : new Jobs(service, DIAGNOSIS).records;
  return (await records.require(tenant, id)).value.bytes;
}

export async function readSubject(service: Service, { tenant, kind, id }: Subject): Promise<StoredSubject> {
  if (kind === 'run') {
    const { records } = service.runs;
    const steps = await records.readSteps(tenant, (await records.require(tenant, id)).value);
    return {
      trajectory: concatenateTrajectories(steps.map(({ piece }) => piece)),
      assessments: steps.map(({ assessment }) => assessment),
    };
  }
  const jobs = new Jobs(service, DIAGNOSIS);
  const { result } = await jobs.read({ tenant, id: '', scope: 'admin' }, id);
  return { trajectory: (await jobs.getInput(tenant, id)).trajectory, assessments: result ? [result] : [] };
}

export function computeRiskCurve({ events }: Trajectory, monitor: Monitor | undefined): Timeline['risks'] {
  const run = monitor?.start();
  const risks: Timeline['risks'] = [];
  for (const event of events) {
    run?.observe(event);
    const risk = run?.current();
    if (risk) risks[risk.step] = { message: risks[risk.step]?.message ?? event.message, ...risk };
  }
  return risks.filter(Boolean);
}
