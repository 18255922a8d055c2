import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createHashRouter, Navigate, useRouteError } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { AgentsPage } from './pages/agents';
import { ApprovalsPage } from './pages/approvals';
import { AttributionPage } from './pages/attribution';
import { AuditLogPage } from './pages/audit-log';
import { AuditPage, AuditsPage } from './pages/audits';
import { CorrectionsPage } from './pages/corrections';
import { ErasurePage } from './pages/erasure';
import { JudgesPage } from './pages/judges';
import { KeysPage } from './pages/keys';
import { MonitorsPage } from './pages/monitors';
import { NoisePage } from './pages/noise';
import { PlaygroundPage } from './pages/playground';
import { PoliciesPage } from './pages/policies';
import { RulesPage } from './pages/rules';
import { DiagnosisPage, RunPage } from './pages/run';
import { DiagnosesPage, RunsPage } from './pages/run-list';
import { TrainingPage } from './pages/training';
import { WebhooksPage } from './pages/webhooks';
import { Shell } from './shell';
import { Page } from './ui/layout';
import { EmptyState, Notice } from './ui/states';
import './styles/base.css';
import './styles/shell.css';
import './styles/components.css';
import './styles/run.css';
import './styles/charts.css';

function RenderError() {
  return <Notice tone="danger">This page could not be rendered: {String(useRouteError())}</Notice>;
}

const notFoundPage = (
  <Page title="Page not found">
    <EmptyState title="No page has this URL">Check the link, or choose a page from the menu.</EmptyState>
  </Page>
);

// Webhooks link to these paths.
const pages = [
  { index: true, element: <Navigate to="/runs" replace /> },
  { path: 'runs', Component: RunsPage },
  { path: 'runs/:id', Component: RunPage },
  { path: 'diagnoses', Component: DiagnosesPage },
  { path: 'diagnoses/:id', Component: DiagnosisPage },
  { path: 'approvals', Component: ApprovalsPage },
  { path: 'agents', Component: AgentsPage },
  { path: 'noise', Component: NoisePage },
  { path: 'rules', Component: RulesPage },
  { path: 'playground', Component: PlaygroundPage },
  { path: 'attributions/:id', Component: AttributionPage },
  { path: 'audits', Component: AuditsPage },
  { path: 'audits/:id', Component: AuditPage },
  { path: 'corrections', Component: CorrectionsPage },
  { path: 'policies', Component: PoliciesPage },
  { path: 'judges', Component: JudgesPage },
  { path: 'monitors', Component: MonitorsPage },
  { path: 'trainings', element: <Navigate to="/monitors" replace /> },
  { path: 'trainings/:id', Component: TrainingPage },
  { path: 'webhooks', Component: WebhooksPage },
  { path: 'keys', Component: KeysPage },
  { path: 'audit-log', Component: AuditLogPage },
  { path: 'erasure', Component: ErasurePage },
  { path: '*', element: notFoundPage },
];

const router = createHashRouter([
  { Component: Shell, children: [{ ErrorBoundary: RenderError, children: pages }] },
]);

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <RouterProvider router={router} />
  </StrictMode>,
);
