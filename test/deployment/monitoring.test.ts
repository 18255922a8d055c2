import { readFileSync } from 'node:fs';
import { parser } from '@prometheus-io/lezer-promql';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { resolvePackagePath } from '../../src/common/paths.js';
import { benignRun } from '../support/runs.js';
import { spawnService } from '../support/service.js';

const readChartFile = (name) =>
  parse(readFileSync(resolvePackagePath(`docker/helm/tracewarden/files/${name}`), 'utf8'));

const EXPRESSIONS = [
  ...readChartFile('alerts.yaml').groups.flatMap(({ rules }) => rules),
  ...readChartFile('dashboard.json').panels.flatMap(({ targets }) => targets),
].map(({ expr }) => expr.replaceAll('$__rate_interval', '1m'));

// Throws on a syntax error.
function listMetricNames(expression) {
  const names = [];
  parser
    .configure({ strict: true })
    .parse(expression)
    .iterate({
      enter({ name, from, to }) {
        if (name === 'Identifier') names.push(expression.slice(from, to));
      },
    });
  return names;
}

test('the alerts and the dashboard are valid PromQL over metrics and routes that the service has', async () => {
  const api = await spawnService(['serve']);
  await api.post('/v1/runs/r/steps', { messages: benignRun });
  const exposition = (await api.get('/metrics')).body;
  // A counter has only a TYPE line until it is incremented. Prometheus adds `up`.
  const exposed = new Set([
    'up',
    ...[...exposition.matchAll(/^(?:# TYPE )?(\w+)/gm)].map(([, name]) => name),
  ]);
  for (const expression of EXPRESSIONS) {
    const names = listMetricNames(expression);
    expect([names.length > 0, names.filter((name) => !exposed.has(name))], expression).toEqual([true, []]);
    for (const [, pattern] of expression.matchAll(/route=~?"([^"]+)"/g)) {
      expect(exposition.match(new RegExp(`route="${pattern}"`)), expression).not.toBeNull();
    }
  }
});
