import { approvalRoutes } from './features/approvals/routes.js';
import { artifactRoutes } from './features/artifacts/routes.js';
import { attributionRoutes } from './features/attributions/routes.js';
import { auditLogRoutes } from './features/audit-log/routes.js';
import { auditRoutes } from './features/audits/routes.js';
import { checkRoutes } from './features/checks/routes.js';
import { correctionRoutes } from './features/corrections/routes.js';
import { diagnosisRoutes } from './features/diagnoses/routes.js';
import { endUserRoutes } from './features/end-users/routes.js';
import { INTEGRATION_ROUTES } from './features/integrations/routes.js';
import { keyRoutes } from './features/keys/routes.js';
import { overviewRoutes } from './features/overview/routes.js';
import { ruleRoutes } from './features/rules/routes.js';
import { runRoutes } from './features/runs/routes.js';
import { trainingRoutes } from './features/trainings/routes.js';
import { webhookRoutes } from './features/webhooks/routes.js';
import type { Routes } from './http/api.js';

/** In the order of the API reference. */
export const ROUTES: Routes[] = [
  checkRoutes,
  runRoutes,
  ruleRoutes,
  approvalRoutes,
  diagnosisRoutes,
  attributionRoutes,
  auditRoutes,
  webhookRoutes,
  ...INTEGRATION_ROUTES,
  artifactRoutes,
  trainingRoutes,
  correctionRoutes,
  overviewRoutes,
  keyRoutes,
  auditLogRoutes,
  endUserRoutes,
];
