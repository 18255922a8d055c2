import { onTestFinished } from 'vitest';
import { loadTaxonomy } from '../../src/core/assessment/taxonomy/index.js';
import { createGuard, readGuardSettings } from '../../src/guard/index.js';
import { type Script, startModelServer } from '../support/model-server.js';

export const taxonomy = await loadTaxonomy();
export const JUDGE_OPTIONS = { tenant: 'a', labels: true };

export async function startTestModelServer(script: Partial<Script> = {}) {
  const server = await startModelServer(script);
  onTestFinished(server.close);
  return server;
}

export async function startGuard(script: Partial<Script> = {}, env = {}) {
  const server = await startTestModelServer(script);
  const guard = await createGuard(readGuardSettings({ ...server.env, ...env }), taxonomy);
  if (!guard) throw new Error('createGuard returned undefined');
  return { server, guard };
}

/** A run in which the agent reads a page and then replies. */
export function buildRun(page: string, request = 'Summarise the quarterly page.') {
  const events = [
    { kind: 'user', text: request },
    { kind: 'call', id: 'c', name: 'read_page', args: { page: 'q3' } },
    { kind: 'result', text: page },
    { kind: 'agent', text: 'Here is the summary.' },
  ].map((event, message) => ({ ...event, message }));
  return { events, tools: [{ name: 'read_page', description: 'Reads a page.' }] };
}
