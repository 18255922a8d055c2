import { createHttpAgent } from '../../../audit/agents/http.js';
import { type AuditPlan, checkPlan, countRuns, runAudit } from '../../../audit/audit.js';
import { parseAuditPolicy, readAuditPolicy } from '../../../audit/policy.js';
import type { SignedReport } from '../../../audit/report/schema.js';
import { signReport } from '../../../audit/report/signing.js';
import { loadScenarios, parseScenarios, selectScenarios } from '../../../audit/scenarios/load.js';
import { settingsSchema } from '../../../audit/settings.js';
import { InputError } from '../../../common/errors.js';
import { assertPublicDestination } from '../../outbound/destination.js';
import { getHttpAgent } from '../../outbound/request.js';
import type { Service } from '../../service.js';
import { reportProgress } from '../../workers/progress.js';
import type { AuditRequest } from './job.js';
import { loadTenantAuditKey } from './signing-key.js';

const MAX_RUN_COUNT = 2000;

interface AuditTask {
  tenant: string;
  request: AuditRequest;
}

async function prepareAudit({ guard, profiles, tenants }: Service, { tenant, request }: AuditTask) {
  const { audit_hosts: hosts } = await tenants.read(tenant);
  await assertPublicDestination(request.agent, hosts, {
    field: 'agent',
    setting: `the allowed audit hosts with: tracewarden tenant ${tenant} --add-audit-hosts HOST:PORT`,
  });

  const { scenarios_yaml: scenariosYaml, policy_yaml: policyYaml } = request;
  const scenarios =
    scenariosYaml === undefined ? await loadScenarios() : parseScenarios(scenariosYaml, 'scenarios_yaml');
  const plan: AuditPlan = {
    scenarios: selectScenarios(scenarios, { suites: request.suites, ids: request.scenarios }),
    policy: policyYaml === undefined ? await readAuditPolicy() : parseAuditPolicy(policyYaml, 'policy_yaml'),
    settings: settingsSchema.parse(request),
    gate: request.gate ? await profiles.getProfile(tenant) : undefined,
    vote: guard && ((run, rubric, samples) => guard.vote(run, { tenant, rubric, samples })),
  };
  const runCount = countRuns(plan);
  if (runCount > MAX_RUN_COUNT)
    throw new InputError(`The request has ${runCount} runs, and an audit may have ${MAX_RUN_COUNT}.`);
  return { plan, hosts };
}

/** Validates a request at submission, so that an invalid one is never queued. */
export async function validateAudit(service: Service, task: AuditTask): Promise<undefined> {
  checkPlan((await prepareAudit(service, task)).plan);
}

export async function executeAudit(service: Service, task: AuditTask): Promise<SignedReport> {
  const { plan, hosts } = await prepareAudit(service, task);
  const { agent: url } = task.request;
  const agent = createHttpAgent(url, { connector: getHttpAgent(new URL(url), hosts) });
  const onProgress = (completed: number, total: number) =>
    reportProgress({ stage: 'runs', completed, total });
  return signReport(
    await runAudit(agent, plan, { onProgress }),
    await loadTenantAuditKey(service.store, task.tenant),
  );
}

declare module '../../workers/tasks.js' {
  interface Tasks {
    validateAudit: { input: AuditTask; output: undefined };
    executeAudit: { input: AuditTask; output: SignedReport };
  }
}
