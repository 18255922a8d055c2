import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import { identityFields } from '../../core/assessment/identity.js';
import { ANY_KEY, type Api } from '../http/api.js';
import { createPageSchema, idParams, noContent, pageQuery, waitQuery } from '../http/schemas.js';
import type { Tags } from '../storage/tags.js';
import type { Jobs } from './jobs.js';
import { type Job, jobSchema, jobStatusSchema } from './records.js';

export const acceptedSchema = jobSchema.meta({ id: 'Job' });

/** The 202 for one job. */
export function sendAccepted(
  reply: FastifyReply,
  { kind }: { kind: { plural: string } },
  [job]: Job<unknown>[],
) {
  reply.code(202).header('location', `/v1/${kind.plural}/${job?.id}`);
  return job as Job<unknown>;
}

interface JobSchemas<Summary, Filter> {
  result: z.ZodType;
  summary: z.ZodType;
  /** Further query parameters of the list, the index tags that they select, and a test of what no tag covers. */
  filter?: {
    query: z.ZodObject & z.ZodType<Filter>;
    getTags(filter: NoInfer<Filter>): Tags;
    matches(job: Job<Summary>, filter: NoInfer<Filter>): boolean;
  };
}

/** What every kind of job has, apart from being submitted. A `check` key reaches the jobs that it submitted. */
export function registerJobRoutes<Input, Result, Summary, Filter>(
  app: Api,
  jobs: Jobs<Input, Result, Summary>,
  { result, summary, filter }: JobSchemas<Summary, Filter>,
): void {
  const { name, plural } = jobs.kind;
  const path = `/v1/${plural}`;
  const listed = jobSchema.extend({ summary: summary.optional() });
  const common = { tags: [plural], params: idParams };
  const querystring = pageQuery.extend({
    status: jobStatusSchema.optional(),
    agent: identityFields.agent,
    end_user: identityFields.end_user,
  });

  app.get(
    path,
    {
      schema: {
        tags: [plural],
        summary: `List ${plural}`,
        querystring: querystring.extend(filter?.query.shape ?? {}) as unknown as typeof querystring,
        response: { 200: createPageSchema(listed) },
      },
    },
    ({ caller, query }) => {
      const tags = { ...filter?.getTags(query as Filter), agent: query.agent, end_user: query.end_user };
      return jobs.listPage(
        caller.tenant,
        { ...query, tags },
        (job) =>
          (query.status ?? job.status) === job.status && (filter?.matches(job, query as Filter) ?? true),
      );
    },
  );

  app.get(
    `${path}/:id`,
    {
      config: ANY_KEY,
      schema: {
        ...common,
        summary: `Read one ${name}, or wait for it`,
        querystring: waitQuery,
        response: { 200: listed.extend({ result: result.optional() }) },
      },
    },
    ({ caller, params, query }) => jobs.read(caller, params.id, query.wait),
  );

  app.post(
    `${path}/:id/cancel`,
    { config: ANY_KEY, schema: { ...common, summary: `Cancel one ${name}`, response: { 200: listed } } },
    ({ caller, params }) => jobs.cancel(caller, params.id),
  );

  app.post(
    `${path}/:id/retry`,
    {
      config: ANY_KEY,
      schema: { ...common, summary: `Queue one failed ${name} again`, response: { 202: acceptedSchema } },
    },
    async ({ caller, params }, reply) => sendAccepted(reply, jobs, [await jobs.retry(caller, params.id)]),
  );

  app.delete(
    `${path}/:id`,
    { schema: { ...common, summary: `Delete one ${name} with its input`, response: noContent } },
    async ({ caller, params }, reply) => {
      await jobs.delete(caller.tenant, params.id);
      return reply.code(204).send(null);
    },
  );
}
