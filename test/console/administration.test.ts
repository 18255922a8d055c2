import { expect, test } from 'vitest';
import { startIdentityProvider } from '../support/identity-provider.js';
import { startReceiver } from '../support/receiver.js';
import { activatePolicy, PLAIN_POLICY } from '../support/runs.js';
import { createApiClient, startService } from '../support/service.js';
import {
  expectCount,
  expectText,
  HIJACKED,
  isInViewport,
  openConsole,
  PHONE_VIEWPORT,
  postCall,
} from './browser.js';

/** A service with a row in each of the console's lists. */
async function startWithRecords() {
  const api = await startService();
  await api.post('/v1/webhooks', { url: (await startReceiver()).url, events: ['verdict.unsafe'] });
  await api.post('/v1/keys', { name: 'support-host', scope: 'check', agent: 'support' });
  await activatePolicy(api);
  await postCall(api, 'asked', 'refund', { amount: 400 }, { agent: 'support' });
  await api.post('/v1/runs/denied/steps', HIJACKED);
  await api.post('/v1/corrections', { run_id: 'denied', verdict: 'unsafe' });
  await api.post('/v1/diagnoses', { trajectory: HIJACKED });
  return api;
}

async function waitUntilLoaded(page, title) {
  await expect.poll(() => page.title()).toContain(title);
  await expectCount(page.getByText('Loading…')).toBe(0);
}

async function listMenuPages(page, expectedCount) {
  const links = page.locator('nav .group a');
  await expectCount(links).toBe(expectedCount);
  return links.evaluateAll((elements) =>
    elements.map(({ hash, firstChild }) => ({ path: hash.slice(2), title: firstChild.textContent })),
  );
}

test('a row of the noise report gives an exception, whose activation cannot undo a newer policy', async () => {
  const api = await startService();
  const policy = `${PLAIN_POLICY}agents: { billing: { shadow: true } }\n`;
  await activatePolicy(api, policy);
  const postRefund = (runId, agent) => postCall(api, runId, 'refund', { amount: 40 }, { agent });
  await api.post(`/v1/approvals/${(await postRefund('first', 'support')).approval_id}`, {
    status: 'approved',
  });
  await postRefund('second', 'support');
  await postRefund('third', 'billing');

  const { page, dialog, openPage, getButton, getField } = await openConsole(api, 'agents');
  const rows = page.getByRole('main').locator('tbody tr');
  await expectText(rows).toMatch(/billing\s+Shadow\s+Own settings.*support\s+Enforcing\s+Shared settings/s);
  await rows.filter({ hasText: 'support' }).getByRole('link', { name: 'Noise' }).click();
  await expectText(rows).toMatch(/^confirm-refund\s+support\s+refund\s+2 in 2 runs\s+2 asked\s+1 approved/);
  await getButton('Examples').first().click();
  await expectText(dialog).toContain('amount: 40');
  await getButton('Close').click();

  await getButton('Add an exception').first().click();
  await expectText(dialog).toContain('2 calls would get a less strict decision and 0 a stricter one');
  await expectText(dialog).toContain('waives the rule for every call of refund');
  await activatePolicy(api, `${policy}trusted_destinations: [newer.example]\n`);
  await getButton('Activate the exception').click();
  await expectText(page.getByRole('alert')).toContain('The active policy changed');
  await getButton('Activate the exception').click();
  await expectText(dialog).toContain('The exception is active');
  expect((await api.get('/v1/policies/active/file')).body).toContain('newer.example');
  expect(await postRefund('fourth', 'support')).toMatchObject({ decision: 'allow' });
  expect(await postRefund('fifth', 'other')).toMatchObject({ decision: 'ask' });

  await openPage('rules');
  await expectCount(rows).toBe((await api.get('/v1/rules')).body.data.length);
  await getField('Search the rules').fill('APPROVAL.REF');
  await expectText(rows).toMatch(/^approval.refused/);
});

test('a key is created, rotated by its holder and revoked, an end user is erased, and the audit log shows it', async () => {
  const api = await startService();
  await postCall(api, 'erased', 'clock', {}, { end_user: 'customer/7' });
  await postCall(api, 'kept', 'clock', {}, { end_user: 'customer/8' });
  const { key } = (await api.post('/v1/keys', { name: 'owner', scope: 'admin' })).body;
  const { page, main, dialog, openPage, getButton, getField, readClipboard } = await openConsole(
    { url: api.url, key },
    'keys',
  );
  const getRow = (text) => page.getByRole('row').filter({ hasText: text });
  const describeKey = (secret) => createApiClient(api.url, secret).get('/v1/key');
  async function copyKey() {
    await getButton('Copy').click();
    await expectText(dialog).toContain('Copied');
    await getButton('Close').click();
    return readClipboard();
  }

  await getButton('Create a key').click();
  await getField('Name').fill('on-call');
  await getField('Role').selectOption('approve');
  await getField('Expiry (optional)').fill('2099-01-31T12:00');
  await getButton('Create').click();
  const createdKey = await copyKey();
  expect((await describeKey(createdKey)).body).toMatchObject({ name: 'on-call', scope: 'approve' });
  await expectText(getRow('on-call')).toContain('2099');

  await getButton('Rotate', getRow('owner')).click();
  await getButton('Rotate the key').click();
  expect((await describeKey(await copyKey())).body.name).toBe('owner');
  await getButton('Revoke', getRow('on-call')).click();
  await expectText(getRow('on-call')).toContain('Revoked');
  expect((await describeKey(createdKey)).status).toBe(401);

  await openPage('erasure');
  await getField('End user id').fill('customer/7');
  await expectText(main).toContain('1 stored run');
  await getButton('Erase').click();
  for (const [confirmation, expectedText] of [
    ['customer/8', 'Nothing was erased'],
    ['customer/7', 'Erased.'],
  ]) {
    await dialog.getByRole('textbox').fill(confirmation);
    await getButton('Erase permanently').click();
    await expectText(dialog).toContain(expectedText);
  }
  expect((await api.get('/v1/runs')).body.data).toMatchObject([{ id: 'kept' }]);

  await openPage('audit-log');
  await expectText(main).toMatch(/end_user.erased\s+owner.*key.revoked.*key.rotated.*key.created/s);
  await getField('Action').fill('key.rotated');
  await expectCount(main.locator('tbody tr')).toBe(1);
});

test.each([
  ['read', []],
  ['approve', ['Approve', 'Refuse']],
])('the role %s is offered only what it may do', async (scope, expectedButtons) => {
  const api = await startWithRecords();
  const { page, main, openPage } = await openConsole(await api.withKey(scope));
  const refusedUrls = [];
  page.on('response', (response) => response.status() === 403 && refusedUrls.push(response.url()));
  const buttons = new Set();
  async function collectButtons(title) {
    await waitUntilLoaded(page, title);
    for (const text of await main
      .locator('button:not(.link, .bars *), .button, .timeline .row button')
      .allInnerTexts())
      buttons.add(text);
  }

  for (const { path, title } of await listMenuPages(page, 13)) {
    await openPage(path);
    await collectButtons(title);
  }
  await openPage('runs/denied');
  await collectButtons('denied');
  const viewOnlyButtons = new Set(['Hide decided', 'Refresh', 'Examples', 'Download', 'Details']);
  expect(
    [...buttons.difference(viewOnlyButtons)].filter((text) => !/tool description/.test(text)).sort(),
  ).toEqual(expectedButtons);

  for (const path of ['keys', 'erasure', 'playground']) {
    await openPage(path);
    await expectText(main).toContain('This page needs the role admin');
  }
  expect(refusedUrls).toEqual([]);
});

test('single sign-on returns to the linked page, decides under the name of its user, and signs out', async () => {
  const provider = await startIdentityProvider({
    approver: { email: 'approver@example.com', groups: ['on-call'] },
  });
  const api = await startService({ ...provider.settings, OIDC_ROLES: 'on-call=approve' });
  provider.registerClient(api.url);
  await activatePolicy(api);
  await postCall(api, 'team/7', 'refund');

  const { page, getButton, getRegion } = await openConsole({ url: api.url }, 'runs/team%2F7');
  const signInLink = page.getByRole('link', { name: 'Sign in with single sign-on' });
  await signInLink.click();
  await page.locator('[name=login]').fill('approver');
  await page.locator('[name=password]').fill('any');
  await getButton('Sign-in').click();
  await getButton('Continue').click();
  await getButton('Approve').click();
  await expectText(getRegion('Verdict')).toContain('Approved by approver@example.com');

  await getButton('Sign out').click();
  await signInLink.waitFor();
  await page.reload();
  await signInLink.waitFor();
});

test('at 390 px the menu reaches every page, and no control is off the side of the screen', async () => {
  const { page, openPage, getButton } = await openConsole(await startWithRecords(), '', PHONE_VIEWPORT);
  const listOverflowingElements = () =>
    page
      .locator('html, a, button, .button, input, select, td')
      .evaluateAll((elements) =>
        elements
          .filter(
            (element) => Math.max(element.getBoundingClientRect().right, element.scrollWidth) > innerWidth,
          )
          .map(({ outerHTML }) => outerHTML.slice(0, 200)),
      );

  await getButton('Menu').click();
  const links = await page.locator('nav .group a').all();
  expect(await Promise.all(links.map(isInViewport))).not.toContain(false);
  await links.at(-1).click();
  await links.at(-1).waitFor({ state: 'hidden' });

  for (const { path, title } of await listMenuPages(page, 16)) {
    await openPage(path);
    await waitUntilLoaded(page, title);
    expect(await listOverflowingElements(), title).toEqual([]);
  }
  await openPage('runs/denied');
  await waitUntilLoaded(page, 'denied');
  expect(await listOverflowingElements()).toEqual([]);
});
