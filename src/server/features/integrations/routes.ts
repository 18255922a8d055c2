import type { Routes } from '../../http/api.js';
import { agentDogRoutes } from './agentdog.js';
import { hookRoutes } from './hooks/routes.js';
import { liteLlmRoutes } from './litellm.js';
import { opaRoutes } from './opa.js';
import { otlpRoutes } from './otlp.js';

export const INTEGRATION_ROUTES: Routes[] = [
  hookRoutes,
  liteLlmRoutes,
  opaRoutes,
  otlpRoutes,
  agentDogRoutes,
];
