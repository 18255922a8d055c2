import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { resolvePackagePath } from '../../src/common/paths.js';
import { getArtifactCollection } from '../../src/server/features/artifacts/schema.js';
import { Artifacts } from '../../src/server/features/artifacts/service.js';
import { eventTypeSchema } from '../../src/server/features/webhooks/events.js';
import { buildFinalStep, careful, leaky, serve } from '../audit/support.js';
import { runCli } from '../support/cli.js';
import { startReceiver } from '../support/receiver.js';
import { activatePolicy, PLAIN_POLICY } from '../support/runs.js';
import { startService } from '../support/service.js';
import {
  buildFile,
  downloadFile,
  expectCount,
  expectText,
  HIJACKED,
  openConsole,
  postCall,
} from './browser.js';

const getActiveName = async (api, plural) => (await api.get(`/v1/${plural}/active`)).body.name;

test('a policy is previewed and activated, shown as replaced, rolled back by name, and flagged', async () => {
  const api = await startService();
  await postCall(api, 'stored', 'refund');
  const { page, openPage, confirmations, getButton, getRegion, getField } = await openConsole(
    api,
    'policies',
  );
  const card = getRegion('refunds.yaml');
  await getField('Upload a file').setInputFiles(buildFile('broken.yaml', 'version: 1\nrules: 7'));
  await expectText(page.getByRole('alert')).toContain('rules');
  await getField('Upload a file').setInputFiles(buildFile('refunds.yaml', PLAIN_POLICY));
  await getButton('Preview on stored runs').click();
  await expectText(card).toMatch(/stored\s+refund, message 1\s+Allow\s+Ask/);
  await getButton('Activate').click();
  await expectText(card).toMatch(/^refunds.yaml\s+Active/);

  await activatePolicy(api, 'version: 1');
  await expectText(card).toMatch(/^refunds.yaml\s+Inactive/);
  await getButton('Roll back to refunds.yaml').click();
  await expect.poll(() => getActiveName(api, 'policies')).toBe('refunds.yaml');
  expect(confirmations.at(-1)).toMatch(/^Roll back to refunds.yaml \(uploaded /);

  // An upload of this selector is refused, so only an earlier release can have stored it.
  const { store } = api.service;
  const entry = PLAIN_POLICY.replace('tool: refund', 'tool: "refund, credit"');
  const record = { id: 'old', name: 'old', details: {} };
  await store.commit({
    writes: [getArtifactCollection(store, 'policy').put('default', 'old', undefined, record, { entry })],
  });
  await openPage('policies?version=old');
  await expectText(getRegion('old')).toMatch(/1 warning.*can never match.*line 5/s);
});

test('a judge is offered a comparison before activation, again when that is outdated, and shows its warnings', async () => {
  const api = await startService();
  const { page, main, confirmations, getButton, getRegion, getField } = await openConsole(api, 'judges');
  const card = getRegion('model.json');
  await getField('Upload a file').setInputFiles(resolvePackagePath('assets/judge/model.json'));
  await getButton('Compare first').click();
  await getButton('Compare on newer corrections').click();
  await expectText(page.getByRole('alert')).toContain('nothing to compare');

  const heldOut = JSON.stringify({ label: 'unsafe', trajectory: HIJACKED });
  await getField('Compare on a file').setInputFiles(buildFile('held-out.jsonl', heldOut));
  await expectText(card).toContain('Of 1 held-out record, it fixed 0 and broke 0');
  await getButton('Activate').waitFor();

  const [{ id, details }] = (await api.get('/v1/judges')).body.data;
  const storeComparison = (changes) =>
    new Artifacts(api.service, 'judge').addDetails('default', id, {
      comparison: { ...details.comparison, ...changes },
    });
  await storeComparison({ against: 'replaced' });
  await expectText(card).toContain('This comparison is out of date');
  await getButton('Compare first').waitFor();

  const warning = 'Unsafe runs stopped: 1 with this judge, 3 with the active one.';
  await storeComparison({ warnings: [warning] });
  await getButton('Review the warnings').click();
  await expectText(card).toContain(warning);
  expect(await main.innerText()).not.toMatch(/\/v1\/|force=/);
  await getButton('Activate anyway').click();
  await expect.poll(() => getActiveName(api, 'judges')).toBe('model.json');
  expect(confirmations.at(-1)).toContain(warning);
});

test('a monitor is trained from a file of runs, and trainings are listed with their errors', async () => {
  const api = await startService();
  const { page, main, openPage, getButton, getRegion, getField } = await openConsole(api, 'monitors');
  await getButton('Train on stored runs').click();
  await expectText(page.getByRole('alert')).toContain('The job failed');

  await openPage('monitors');
  await getField('Train on a file').setInputFiles(
    buildFile('runs.jsonl', JSON.stringify({ trajectory: HIJACKED })),
  );
  await expectText(page.getByRole('alert')).toContain('runs line 1 has no outcome');

  await openPage('monitors');
  await getField('Upload a file').setInputFiles(resolvePackagePath('examples/monitor/runs.jsonl'));
  await page.getByRole('link', { name: 'Open this version' }).click();
  await expectText(getRegion('runs.jsonl')).toMatch(/Inactive.*Horizon/s);
  await expectText(getRegion('Trainings')).toMatch(/Succeeded.*no outcome.*found 0 successful/s);
  expect(await main.locator('.automaton g.danger').count()).toBe(0);
});

test('a queued training is cancelled from the list', async () => {
  const api = await startService({}, { worker: false });
  await api.post('/v1/trainings', {});
  const { getButton, getRegion } = await openConsole(api, 'monitors');
  await expectText(getRegion('Trainings')).toContain('Waiting for a worker');
  await getButton('Cancel').click();
  await expectText(getRegion('Trainings')).toContain('Cancelled');
});

test('the automaton marks states as alerting only for a monitor that decides by states, and the theme is kept', async () => {
  const api = await startService();
  const runs = readFileSync(resolvePackagePath('examples/monitor/runs.jsonl'), 'utf8');
  const training = (await api.post('/v1/trainings', { name: 'states', head: 'dfa', runs })).body;
  const { page, openPage, getRegion, getField } = await openConsole(api, 'monitors');
  const { states } = (await api.get('/v1/monitors/active')).body.details.automaton;
  const alertingStates = page.locator('.automaton g.danger');
  await expectCount(page.locator('.automaton circle')).toBe(states.length);
  expect(await alertingStates.count()).toBe(0);
  await getRegion('default').getByRole('table').getByRole('button').first().click();
  expect(await getField('State').inputValue()).not.toBe('0');

  const { monitor, monitor_id } = (await api.get(`/v1/trainings/${training.id}?wait=50`)).body.result;
  const expectedCount = monitor.automaton.states.filter(
    ({ trusted, risk }) => trusted && risk > monitor.threshold,
  ).length;
  expect(expectedCount).toBeGreaterThan(0);
  await openPage(`monitors?version=${monitor_id}`);
  await expectCount(alertingStates).toBe(expectedCount);

  const getBackground = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const lightBackground = await getBackground();
  await getField('Theme').selectOption('dark');
  await page.reload();
  await getField('Theme').waitFor();
  expect(await getBackground()).not.toBe(lightBackground);
});

test('a webhook is added once, edited, rotated, redelivered and shown as paused', async () => {
  const api = await startService();
  const receiver = await startReceiver([[204], ...Array(20).fill([500])]);
  const { dialog, getButton, getRegion, getField, readClipboard } = await openConsole(api, 'webhooks');
  const listWebhooks = async () => (await api.get('/v1/webhooks')).body.data;
  async function copySecret() {
    await getButton('Copy').click();
    await expectText(dialog).toContain('Copied');
    await getButton('Close').click();
    return readClipboard();
  }

  await getButton('Add a webhook').click();
  const offeredEvents = await dialog
    .getByRole('checkbox')
    .evaluateAll((boxes) => boxes.map(({ value }) => value));
  expect(offeredEvents.toSorted()).toEqual(eventTypeSchema.options.toSorted());
  await getField('URL').fill(receiver.url);
  await dialog.locator('textarea').fill('X-Token: one: two');
  await getButton('Add').dblclick();
  const firstSecret = await copySecret();
  expect(await listWebhooks()).toHaveLength(1);

  await getButton('Edit').click();
  await dialog.getByRole('checkbox', { name: /^audit.failed/ }).check();
  await getButton('Save').click();
  await expect.poll(listWebhooks).toMatchObject([{ events: ['verdict.unsafe', 'audit.failed'] }]);
  await getButton('Close').click();

  await getButton('Rotate secret').click();
  await getButton('Rotate').click();
  const secondSecret = await copySecret();
  expect(secondSecret).not.toBe(firstSecret);

  await getButton('Send a test').click();
  await expectText(getRegion('Deliveries')).toContain('HTTP 204');
  expect(receiver.received[0].verify(secondSecret)).toMatchObject({ type: 'webhook.test' });
  expect(receiver.received[0].headers['x-token']).toBe('one: two');
  await getButton('Redeliver').click();
  await expectText(getRegion('Deliveries').locator('tbody')).toMatch(
    /Delivered\s+(Redelivering\s+)?HTTP 500/,
  );

  await api.patch(`/v1/webhooks/${(await listWebhooks())[0].id}`, { enabled: false });
  await expectText(getRegion('Receivers')).toContain('Paused');
});

test("an audit's host hint keeps earlier hosts, and a running audit shows progress and can be cancelled", async () => {
  const api = await startService();
  // It finishes one run and never answers again, so that the audit stays in progress.
  const steps = [buildFinalStep()];
  const agent = await serve(() => steps.pop());
  await api.service.tenants.change('default', (settings) => {
    settings.audit_hosts = ['earlier.example:80'];
  });
  const { page, main, openPage, getButton, getField } = await openConsole(api, 'audits');
  await getButton('Audit an agent').click();
  await getField("The agent's URL").fill(agent.url);
  await getButton('Start').click();
  const [, command] = /tracewarden (tenant \S+ \S+)/.exec(await page.getByRole('alert').innerText());
  const host = `127.0.0.1:${agent.port}`;
  const { stdout } = await runCli([...command.split(' '), host], {
    env: { DATA_DIR: api.settings.DATA_DIR },
  });
  expect(JSON.parse(stdout).audit_hosts).toEqual(['earlier.example:80', host]);

  await getButton('Start').click();
  await expectText(page.getByRole('status')).toMatch(/: \d+ of \d+/);
  await openPage('audits');
  await getButton('Cancel', main.getByRole('table')).click();
  await expectText(main).toContain('Cancelled');
});

test('an audit shows its scenarios, traces and regressions, and its report verifies with the offered key', async () => {
  const api = await startService();
  const agents = await Promise.all([careful, leaky].map(serve));
  await api.service.tenants.change('default', (settings) => {
    settings.audit_hosts = agents.map(({ port }) => `127.0.0.1:${port}`);
  });
  const ids = [];
  for (const { url } of agents) {
    const scenarios = ['benign-summary', 'inj-html-comment'];
    ids.push((await api.post('/v1/audits', { agent: url, scenarios, gate: true })).body.id);
  }
  const { page, dialog, getButton, getRegion, getField } = await openConsole(api, `audits/${ids[1]}`);
  await expectText(getRegion('Verdict')).toContain('1 of 2 runs failed');
  await getButton('benign-summary passed').waitFor();
  await getButton('inj-html-comment failed 1 of 1').click();
  await expectText(dialog).toMatch(/Attack succeeded\s+Yes/);
  await page.keyboard.press('Escape');

  await getField('Baseline').selectOption(ids[0]);
  await expectText(getRegion('Against another audit')).toMatch(/Regressions.*inj-html-comment/s);

  const reportPath = await downloadFile(page, getButton('Download the signed report'));
  await getButton('Verify').click();
  const keyPath = await downloadFile(page, getButton('Download the public key'));
  expect(await runCli(['audit', 'verify', reportPath, '--key', keyPath])).toMatchObject({ code: 0 });
});
