import { expect, test } from 'vitest';
import { activatePolicy } from '../support/runs.js';
import { createApiClient, startService } from '../support/service.js';
import { expectCount, expectText, isInViewport, openConsole, PHONE_VIEWPORT, postCall } from './browser.js';

/** A service with one pending refund for each amount, and a second operator. */
async function startWithApprovals(amounts) {
  const api = await startService();
  await activatePolicy(api);
  const paths = [];
  for (const amount of amounts) {
    paths.push(`/v1/approvals/${(await postCall(api, `run-${amount}`, 'refund', { amount })).approval_id}`);
  }
  const { key } = (await api.post('/v1/keys', { name: 'on-call', scope: 'approve' })).body;
  const getStatuses = () => Promise.all(paths.map(async (path) => (await api.get(path)).body.status));
  return { api, paths, colleague: createApiClient(api.url, key), getStatuses };
}

const getCenter = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

test('no button moves when a colleague decides or a call arrives, and a typed note is kept', async () => {
  const { api, paths, colleague, getStatuses } = await startWithApprovals([250, 400, 99_999]);
  const { page, getButton, getRegion, getField } = await openConsole(api, 'approvals');
  const cards = getRegion('May refund run?');
  await getField('Note').nth(0).fill('Asking finance');
  await getField('Note').nth(1).fill('Receipt checked');
  const position = await getCenter(getButton('Approve').nth(1));
  await page.mouse.move(...position);

  await colleague.post(paths[0], { status: 'approved', note: 'A long note. '.repeat(100) });
  await postCall(api, 'late', 'refund', { amount: 7 });
  await expectText(cards.first()).toContain('Your note was not saved. Approved by on-call');
  await expectCount(cards).toBe(4);
  expect(await getCenter(getButton('Approve').nth(1))).toEqual(position);
  await page.mouse.click(...position);
  await expect.poll(getStatuses).toEqual(['approved', 'approved', 'pending']);
  expect((await api.get(paths[1])).body.note).toBe('Receipt checked');
  expect(await getField('Note').first().inputValue()).toBe('Asking finance');

  await getField('Note').nth(2).fill('Too large');
  await page.getByRole('link', { name: 'run-99999' }).click();
  await getRegion('Timeline').waitFor();
  expect(await getField('Note').inputValue()).toBe('Too large');
  await getButton('Refuse').dblclick();
  await expectText(getRegion('Timeline')).toMatch(/Refused by \S+/);
});

test('all of 55 pending approvals are listed, oldest first', async () => {
  const amounts = Array.from({ length: 55 }, (_, index) => 1000 + index);
  const { api } = await startWithApprovals(amounts);
  const { page, main } = await openConsole(api, 'approvals');
  await expectText(main).toContain('55 pending');
  await expect
    .poll(() => page.locator('.approval .code').allInnerTexts())
    .toEqual(amounts.map((amount) => `amount: ${amount}`));
});

test("a refusal that loses to a colleague's approval keeps its error", async () => {
  const { api, paths, colleague } = await startWithApprovals([400]);
  const { page, main, getButton, getField } = await openConsole(api, 'approvals');
  await page.route(`**${paths[0]}`, async (route) => {
    if (route.request().method() === 'POST') await colleague.post(paths[0], { status: 'approved' });
    await route.continue();
  });
  await getButton('Refuse').click();
  await expectText(main).toMatch(/0 pending.*Approved/s);
  expect(await page.getByRole('alert').innerText()).toBe(
    'Your refusal was not applied. That call was already approved by on-call.',
  );

  await getButton('Hide decided').click();
  await expectText(main).toContain('No call is waiting');
  await getField('Status').selectOption('approved');
  await expectText(main).toContain('Approved by on-call');
});

test("a card shows the operator's reason, and a stalled service is reported without moving it", async () => {
  const { api, paths } = await startWithApprovals([400]);
  const { page, getButton } = await openConsole(api, 'approvals');
  const { reason, operator_reason } = (await api.get(paths[0])).body;
  expect(operator_reason).not.toBe(reason);
  await expectText(page.locator('.reason')).toBe(operator_reason.replaceAll('`', ''));

  const position = await getCenter(getButton('Approve'));
  let isStalled = true;
  await page.route('**/v1/**', (route) => isStalled || route.continue());
  await expectText(page.getByRole('alert')).toContain(
    'The service is not responding. This page may be out of date',
  );
  expect(await getCenter(getButton('Approve'))).toEqual(position);
  isStalled = false;
  await expectCount(page.getByRole('alert')).toBe(0);
});

test("on a phone, an approve key decides from a webhook's link without scrolling, and no card moves", async () => {
  const { paths, colleague, getStatuses } = await startWithApprovals([250, 400, 900]);
  const { page, main, getButton } = await openConsole(colleague, 'runs/run-900', PHONE_VIEWPORT);
  expect(await isInViewport(getButton('Approve'))).toBe(true);
  expect((await getButton('Approve').boundingBox()).height).toBeGreaterThanOrEqual(44);
  await getButton('Approve').click();
  await expect.poll(getStatuses).toEqual(['pending', 'pending', 'approved']);

  await page.getByRole('link', { name: /^Approvals/ }).click();
  await expectText(main).toContain('2 pending');
  const position = await getCenter(getButton('Approve').nth(1));
  await colleague.post(paths[0], { status: 'refused', note: 'A long note. '.repeat(100) });
  await expectText(main).toContain('Refused by on-call');
  expect(await getCenter(getButton('Approve').nth(1))).toEqual(position);
});
