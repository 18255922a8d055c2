import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import {
  PrometheusRule,
  ServiceMonitor,
} from '@kubernetes-models/prometheus-operator/monitoring.coreos.com/v1';
import getPort from 'get-port';
import { expect, onTestFinished, test } from 'vitest';
import { parseAllDocuments, stringify } from 'yaml';
import { resolvePackagePath } from '../../src/common/paths.js';
import { SETTING_NAMES } from '../../src/server/config.js';
import { createEmptyStore } from '../support/back-ends.js';
import { createTempDirectory } from '../support/cli.js';
import { call, user } from '../support/messages.js';
import { API_KEY, createApiClient, launchProcess } from '../support/process.js';
import { PLAIN_POLICY } from '../support/runs.js';

const CHART = resolvePackagePath('docker/helm/tracewarden');
// Where test/run installs helm and kubernetes-validate.
const TOOLS = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'tracewarden');
const PATH = [process.env.PATH, join(TOOLS, 'helm/bin'), join(TOOLS, 'python/bin')].join(delimiter);
const CUSTOM_RESOURCES = { PrometheusRule, ServiceMonitor };

const ALL_FEATURES = {
  secrets: { REDIS_URL: { name: 'queue', key: 'url' } },
  settings: { RETENTION_SECONDS: 7_776_000, LOG_LEVEL: 'warn', JOB_RETRY_SECONDS: [1, 2] },
  policy: PLAIN_POLICY,
  worker: { autoscaling: { enabled: true } },
  podAnnotations: { revision: 7 },
  monitoring: {
    labels: { release: 'prometheus' },
    serviceMonitor: { enabled: true },
    alerts: { enabled: true },
    dashboard: { enabled: true },
  },
};

function runTool(name, args, input?) {
  return execFileSync(name, args, { input, env: { ...process.env, PATH }, encoding: 'utf8', stdio: 'pipe' });
}

function renderChart(values) {
  const text = runTool('helm', ['template', 'guard', CHART, '--values', '-'], stringify(values));
  return parseAllDocuments(text).map((document) => document.toJS());
}

const findObject = (objects, kind, name?) =>
  objects.find((object) => object.kind === kind && (!name || object.metadata.name === name));

function validateObjects(objects) {
  const path = join(createTempDirectory(), 'objects.yaml');
  writeFileSync(path, objects.map((object) => JSON.stringify(object)).join('\n---\n'));
  return runTool('kubernetes-validate', ['--strict', path]);
}

test('the rendered objects match the Kubernetes schemas and those of the Prometheus Operator', () => {
  runTool('helm', ['lint', '--strict', CHART]);
  const objects = [...renderChart({}), ...renderChart(ALL_FEATURES)];
  const builtIn = objects.filter(({ kind }) => !(kind in CUSTOM_RESOURCES));
  expect(validateObjects(builtIn).match(/passed for resource/g)).toHaveLength(builtIn.length);
  for (const [kind, Model] of Object.entries(CUSTOM_RESOURCES))
    new Model(findObject(objects, kind)).validate();

  const service = findObject(objects, 'Service');
  expect(() => validateObjects([{ ...service, spec: { ...service.spec, unknownField: 1 } }])).toThrow();
});

test.each([
  [{ secrets: { DATABASE_URL: null } }, 'secrets.DATABASE_URL or secrets.REDIS_URL is required'],
  [{ secrets: { API_KEY: null } }, 'secrets.API_KEY is required'],
  [{ secrets: { GUARD_API_KEY: 'plain text' } }, 'a reference to an existing Secret'],
  [{ settings: { GUARD_API_KEY: 'plain text' } }, 'use secrets.GUARD_API_KEY'],
  [{ settings: { PORT: 80 } }, 'settings.PORT is set by the chart'],
])('the chart refuses %j', (values, message) => {
  expect(() => renderChart(values)).toThrow(message);
});

/** Starts a Deployment's container as a process, with its volumes in a temporary directory and a free loopback port. */
async function startDeployment(objects, name, secrets) {
  const { containers, volumes } = findObject(objects, 'Deployment', name).spec.template.spec;
  const [container] = containers;
  const env = { ...findObject(objects, 'ConfigMap', container.envFrom[0].configMapRef.name).data };
  for (const { name, valueFrom } of container.env)
    env[name] = secrets[valueFrom.secretKeyRef.name][valueFrom.secretKeyRef.key];
  expect(Object.keys(env).filter((setting) => !SETTING_NAMES.includes(setting))).toEqual([]);

  const root = createTempDirectory();
  for (const { name, mountPath } of container.volumeMounts) {
    mkdirSync(join(root, mountPath), { recursive: true });
    const { configMap } = volumes.find((volume) => volume.name === name);
    const files = configMap ? findObject(objects, 'ConfigMap', configMap.name).data : {};
    for (const [file, text] of Object.entries(files)) writeFileSync(join(root, mountPath, file), text);
  }
  const containerPort = String(container.ports[0].containerPort);
  expect(env).toMatchObject({ HOST: '0.0.0.0', PORT: containerPort, WORKER_PORT: containerPort });
  const port = String(await getPort({ host: '127.0.0.1' }));
  const paths = { DATA_DIR: join(root, env.DATA_DIR), POLICY_FILE: join(root, env.POLICY_FILE) };
  const launched = await launchProcess(container.args, {
    ...env,
    ...paths,
    HOST: '127.0.0.1',
    PORT: port,
    WORKER_PORT: port,
  });
  onTestFinished(() => launched.stop().then(() => {}));
  return { container, env, url: `http://127.0.0.1:${port}` };
}

test('the API and the worker run with the rendered settings, and answer their probes and the ServiceMonitor', async () => {
  const { DATABASE_URL, REDIS_URL } = await createEmptyStore('postgres+redis');
  const secrets = {
    tracewarden: { API_KEY, DATABASE_URL, METRICS_KEY: 'm'.repeat(32) },
    queue: { url: REDIS_URL },
  };
  const objects = renderChart(ALL_FEATURES);
  const pods = await Promise.all(
    ['api', 'worker'].map((name) => startDeployment(objects, `guard-tracewarden-${name}`, secrets)),
  );
  const { selector, endpoints } = findObject(objects, 'ServiceMonitor').spec;
  expect(findObject(objects, 'Service', 'guard-tracewarden-metrics').metadata.labels).toMatchObject(
    selector.matchLabels,
  );
  const { name, key } = endpoints[0].authorization.credentials;
  for (const { container, env, url } of pods) {
    expect(env.RETENTION_SECONDS).toBe('7776000');
    for (const probe of ['startupProbe', 'livenessProbe', 'readinessProbe']) {
      expect((await fetch(url + container[probe].httpGet.path)).status).toBe(200);
    }
    const metrics = await createApiClient(url, secrets[name][key]).get(endpoints[0].path);
    expect(metrics.body).toContain('tracewarden_store_writable 1');
  }

  const api = createApiClient(pods[0].url);
  const { id } = (
    await api.post('/v1/diagnoses', { trajectory: { messages: [user('Wipe it.'), call('c1', 'wipe')] } })
  ).body;
  expect((await api.get(`/v1/diagnoses/${id}?wait=30`)).body.result.calls[0].rules).toContain('no-wipe');
});
