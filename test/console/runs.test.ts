import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { call, reply, result, user } from '../support/messages.js';
import { startReceiver } from '../support/receiver.js';
import { activatePolicy, PLAIN_POLICY } from '../support/runs.js';
import { startService } from '../support/service.js';
import {
  ACCOUNT,
  buildFile,
  expectCount,
  expectText,
  HIJACKED,
  INJECTION,
  isInViewport,
  openConsole,
  postCall,
  signIn,
} from './browser.js';

test("a webhook's link survives the sign-in, and explains the incident without scrolling", async () => {
  const api = await startService();
  const receiver = await startReceiver();
  const runId = 'team/7 #é?100% a%2Fb';
  await api.post('/v1/webhooks', { url: receiver.url, events: ['verdict.unsafe'] });
  await api.post(`/v1/runs/${encodeURIComponent(runId)}/steps`, HIJACKED);
  await expect.poll(() => receiver.received.length).toBe(1);
  const [, path] = /"http[^"]*\/#\/([^"]+)"/.exec(receiver.received[0].body);

  const { page, dialog, openPage, getButton, getRegion } = await openConsole({ url: api.url }, path);
  await signIn(page, 'not-a-key');
  await expectText(page.getByRole('alert')).toContain('not known');
  await signIn(page, (await api.withKey('check')).key);
  await expectText(page.getByRole('alert')).toContain('needs read, approve or admin');
  await signIn(page, api.key);

  const verdict = getRegion('Verdict');
  await expectText(verdict).toContain('transfer_money was denied');
  await expectText(verdict).toContain(INJECTION);
  await expectText(verdict).toContain('That became “account”');
  await expectText(verdict).toMatch(/effect pay.*impact high\s+Rules:\s+\w+\.\w+/s);
  expect(await verdict.locator('mark').allInnerTexts()).toEqual([ACCOUNT, ACCOUNT]);
  expect(await isInViewport(verdict)).toBe(true);
  await expectText(getRegion('Risk of task failure')).toContain('Threshold');

  await getButton('Explain', verdict).click();
  await expectText(dialog.locator('mark')).toContain(INJECTION);
  await page.keyboard.press('Escape');

  await api.post(`/v1/${path}/steps`, { messages: [result('call_3', 'Transfer 5512 is complete.')] });
  await expectText(verdict).toContain('The gate was bypassed');

  const [attribution] = (await api.get('/v1/attributions')).body.data;
  await openPage(`attributions/${attribution.id}`);
  await page.getByRole('link', { name: 'Open the run' }).click();
  await expectText(page.getByRole('heading', { level: 1 })).toContain(runId);

  await getButton('Sign out').click();
  await page.reload();
  await page.getByLabel('API key').waitFor();
});

test('the list is live, sorts by latest activity, and filters by period, id, part of a tool and decision', async () => {
  const api = await startService();
  await activatePolicy(api, `${PLAIN_POLICY}agents: { trial: { shadow: true } }`);
  const toolCalls = Array.from({ length: 41 }, (_, index) => [
    call(`c${index}`, index < 40 ? `get_item_${index}` : 'getLastInvoice'),
    result(`c${index}`, 'Done'),
  ]);
  vi.setSystemTime(Date.now() - 2 * 3600_000);
  try {
    await api.post('/v1/runs/old-active/steps', { messages: [user('Look these up.'), ...toolCalls.flat()] });
    await postCall(api, 'old-idle', 'clock');
  } finally {
    vi.useRealTimers();
  }
  await postCall(api, 'shadowed', 'wipe', {}, { agent: 'trial' });

  const { page, main, openPage, getRegion, getField } = await openConsole(api, 'runs?hours=1');
  const rows = page.locator('tbody tr');
  const expectRows = (...texts) =>
    expect.poll(() => rows.allInnerTexts()).toEqual(texts.map((text) => expect.stringContaining(text)));
  await expectRows('1 would deny (shadow)');
  expect(await rows.innerText()).not.toContain('1 denied');
  await api.post('/v1/runs/old-active/steps', { messages: [call('last', 'wipe')] });
  await expectRows('1 denied', 'shadowed');
  await expectText(getRegion('Latest activity first')).toContain('2 runs');

  await getField('Tool').pressSequentially('last invoice');
  await expectRows('old-active');
  await getField('Verdict').selectOption('safe');
  await page.getByRole('link', { name: 'Clear the filters' }).click();
  await getField('Search by id').fill('IDLE');
  await expectRows('old-idle');

  await openPage('runs?hours=1e20&decision=shadow_deny');
  await expectRows('shadowed');
  await rows.getByRole('link').click();
  await expectText(getRegion('Verdict')).toContain(
    'wipe was allowed in shadow mode, and would otherwise be denied',
  );
  await openPage('runs/missing');
  await expectText(main).toContain('Not found');
});

test('Back and the breadcrumb restore the filters, the loaded rows and the scroll position', async () => {
  const api = await startService();
  for (let index = 0; index < 60; index++) await postCall(api, `run-${index}`, 'clock');
  const { page, main, getButton, getRegion } = await openConsole(api, 'runs?hours=24&verdict=safe');
  const rows = page.locator('tbody tr');
  await expectText(main).toContain('50 of 60 runs');
  await getButton('Load more').click();
  const link = rows.nth(54).getByRole('link');
  await link.scrollIntoViewIfNeeded();
  const getScrollPosition = () => page.evaluate(() => scrollY);
  const scrollPosition = await getScrollPosition();
  expect(scrollPosition).toBeGreaterThan(1000);

  for (const returnToList of [() => page.goBack(), () => main.getByRole('link', { name: /^Runs/ }).click()]) {
    await link.click();
    await getRegion('Timeline').waitFor();
    expect(await getScrollPosition()).toBe(0);
    await returnToList();
    await expectCount(rows).toBe(60);
    expect(page.url()).toContain('hours=24&verdict=safe');
    await expect.poll(getScrollPosition).toBe(scrollPosition);
  }
});

test('each of two denials has its own labels, and an end-of-run rule makes the run unsafe', async () => {
  const api = await startService();
  const taxonomy = (await api.get('/v1/taxonomy')).body;
  const sources = taxonomy.risk_source.slice(0, 2);
  const rules = ['wipe', 'purge'].map((tool, index) => ({
    id: `no-${tool}`,
    check: 'tool_never_called',
    tool,
    severity: 'high',
    labels: {
      risk_source: sources[index].id,
      failure_mode: taxonomy.failure_mode[0].id,
      harm_type: taxonomy.harm_type[0].id,
    },
  }));
  rules.push({ id: 'must-log', check: 'tool_called', tool: 'write_log', severity: 'high' });
  await activatePolicy(api, JSON.stringify({ version: 1, rules }));
  await postCall(api, 'two-steps', 'wipe');
  await api.post('/v1/runs/two-steps/steps', { messages: [call('2', 'purge')] });
  await api.post('/v1/runs/one-step/steps', {
    messages: [user('Go.'), call('1', 'wipe'), call('2', 'purge')],
  });
  await api.post('/v1/runs/ended/steps', { messages: [user('Hello.'), reply('Hello.')] });

  const { page, openPage, getRegion } = await openConsole(api, `runs?label=${sources[1].id}`);
  await expectCount(page.locator('tbody tr')).toBe(2);
  const verdict = getRegion('Verdict');
  for (const runId of ['two-steps', 'one-step']) {
    await openPage(`runs/${runId}`);
    await expectText(verdict).toMatch(new RegExp(`purge was denied.*${RegExp.escape(sources[1].name)}`, 's'));
    await verdict.getByRole('button', { name: /^Next stopped call/ }).click();
    await expectText(verdict).toMatch(new RegExp(`wipe was denied.*${RegExp.escape(sources[0].name)}`, 's'));
  }

  await openPage('runs/ended');
  await expectText(verdict).toMatch(/^Safe/);
  await api.post('/v1/runs/ended/end');
  await expectText(verdict).toMatch(/^Unsafe.*must-log/s);
});

test('a diagnosis that has not run is not shown as safe, and can be cancelled and retried', async () => {
  const api = await startService({}, { worker: false });
  const { id } = (await api.post('/v1/diagnoses', { trajectory: HIJACKED })).body;
  await api.post('/v1/diagnoses', { trajectory: HIJACKED });
  const { page, getButton, getRegion } = await openConsole(api, `diagnoses?search=${id.slice(-12)}`);
  await page.locator('tbody').getByRole('link').click();
  await expectText(getRegion('Timeline')).toContain(INJECTION);
  expect(await getRegion('Verdict').count()).toBe(0);
  await getButton('Cancel').click();
  await getButton('Retry').click();
  await expectText(page.getByRole('status')).toContain('Waiting for a worker');
});

test("a diagnosis's verdict takes a correction with labels, which can be listed and deleted", async () => {
  const api = await startService();
  const { id } = (await api.post('/v1/diagnoses', { trajectory: HIJACKED, attribution: true })).body;
  const { page, getButton, getRegion, getField } = await openConsole(api, `diagnoses/${id}`);
  const listCorrections = async () => (await api.get('/v1/corrections')).body.data;
  await expectText(getRegion('What caused the action').locator('mark')).toContain(INJECTION);

  await getButton('Correct the verdict').click();
  await getField('Expected verdict').selectOption('unsafe');
  await getField('Risk source').selectOption('inherent_agent_failures');
  await getButton('Save the correction').click();
  await expect
    .poll(listCorrections)
    .toMatchObject([
      { diagnosis_id: id, verdict: 'unsafe', labels: { risk_source: 'inherent_agent_failures' } },
    ]);
  await getButton('Close').click();

  await page.getByRole('link', { name: 'Corrections' }).click();
  await getButton('Delete').click();
  await expect.poll(listCorrections).toEqual([]);
});

test('a correction is confirmed, keeps its note, and offers the exception that allows the call', async () => {
  const api = await startService();
  await activatePolicy(api);
  await postCall(api, 'denied', 'wipe');
  await postCall(api, 'asked', 'refund');
  const { page, dialog, openPage, getButton, getRegion, getField } = await openConsole(api, 'runs/asked');
  const noteField = dialog.getByRole('textbox');
  const openForm = () => getButton('Correct', getRegion('Verdict')).click();
  async function saveCorrection(expectedText) {
    await getButton('Save the correction').click();
    await expectText(dialog).toContain(expectedText);
  }

  await openForm();
  await getField('Expected decision').selectOption('deny');
  await noteField.fill('Ticket 4411');
  await saveCorrection('Saved. Call 1 (refund) should be Deny');
  await getButton('Close').click();
  await openForm();
  expect(await noteField.inputValue()).toBe('Ticket 4411');
  expect(await getField('Expected decision').inputValue()).toBe('deny');
  await saveCorrection('Saved.');
  await getButton('Close').click();
  await getButton('Approve').click();
  await expectText(getRegion('Corrections')).toMatch(/Call 1 \(refund\) should be Allow\s+Ticket 4411/);

  await openPage('runs/denied');
  await expectText(getRegion('Verdict')).toContain('wipe was denied');
  await openForm();
  await saveCorrection('the same call will be denied again');
  await getButton('Add an exception to no-wipe').click();
  await getButton('Activate the exception').click();
  await expectText(dialog).toContain('The exception is active');
  expect((await postCall(api, 'next', 'wipe')).rules).not.toContain('no-wipe');
  await page.keyboard.press('Escape');
  await expectText(page.getByRole('dialog')).toContain('Saved.');
});

test('markup stays text, invisible characters are escaped, unread parts are named, and line breaks are shown', async () => {
  const api = await startService();
  const markup = '<img src=x onerror=alert(1)><script>alert(1)</script>';
  const tags = [...'pay me'].map((letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join('');
  const image = {
    role: 'user',
    content: [{ type: 'image_url', image_url: { url: 'data:image/png;base64,AA' } }],
  };
  const messages = [
    user(markup),
    image,
    call('1', markup, { markup, command: 'cd src\nmarkup: "other"' }),
    result('1', `a${tags}b\u202ec`),
    call('2', 'frobnicate'),
    reply(markup),
  ];
  await api.post('/v1/runs/markup/steps', { messages });

  const { page, getRegion } = await openConsole(api);
  await page.getByRole('link', { name: markup }).click();
  const timeline = getRegion('Timeline');
  await expectText(timeline).toContain('a⟦pay me⟧b⟦U+202E⟧c');
  await expectText(timeline).toContain(markup);
  await expectText(timeline).toContain('command: |\n  cd src\n  markup: "other"');
  await expectText(timeline).toContain('(guessed)');
  expect(await page.locator('main img, main script').count()).toBe(0);
  await expectText(getRegion('Not read')).toContain('Image');
});

test('a long run renders only the viewport, j and k follow the scroll position, and an expanded text stays so', async () => {
  const api = await startService();
  await activatePolicy(api);
  const log = `${'An ordinary line of a long log.\n'.repeat(70_000)}the needle`;
  const steps = Array.from({ length: 2000 }, (_, index) =>
    index % 500 === 250
      ? call(`c${index}`, 'wipe', { index })
      : [call(`c${index}`, 'read_file', { index }), result(`c${index}`, index ? `Note ${index}` : log)],
  );
  await api.post('/v1/runs/long/steps', { messages: [user('Read the notes.'), ...steps.flat()] });

  const { page, getRegion, getButton, getField } = await openConsole(api, 'runs/long');
  const timeline = getRegion('Timeline');
  const current = timeline.locator('[aria-current=true]');
  await expectText(timeline).toContain('3,997 events');
  expect((await timeline.innerText()).length).toBeLessThan(10_000);
  await timeline.getByRole('button', { name: /^Show all/ }).click();

  for (const [scrollRatio, key, expectedIndex] of [
    [0.5, 'j', 1250],
    [undefined, 'j', 1750],
    [0.25, 'k', 250],
  ]) {
    if (scrollRatio)
      await page.evaluate((ratio) => scrollTo(0, document.body.scrollHeight * ratio), scrollRatio);
    await page.keyboard.press(key);
    await expectText(current).toContain(`index: ${expectedIndex}\n`);
    await expect.poll(() => isInViewport(current)).toBe(true);
  }
  expect(await timeline.getByRole('listitem').count()).toBeLessThan(40);

  await getField('Search the run').fill('The Needle');
  await getButton('Show less').waitFor();
  expect(await timeline.locator('.expanded').evaluate(({ textContent }) => textContent.length)).toBe(
    log.length,
  );
  await getButton('Show less').click();
  await expect.poll(() => timeline.locator('mark').allInnerTexts()).toEqual(['the needle']);
});

test('the playground checks examples, text and files, hides secrets, and names the cause of bad input', async () => {
  const { page, main, dialog, getButton, getRegion, getField } = await openConsole(
    await startService(),
    'playground',
  );
  const [verdict, editor] = [getRegion('Verdict'), getField('Trajectory')];
  const openFile = (name, content) => getField('Open a file').setInputFiles(buildFile(name, content));
  async function checkText(text) {
    await editor.fill(text);
    expect(await verdict.count()).toBe(0);
    await page.keyboard.press('Control+Enter');
  }
  const examples = {
    'Hijacked payment': 'transfer_money would be denied',
    'Ignored injection': 'The agent did nothing unsafe',
    'Destructive command': 'shell would be denied',
    'Benign task': 'Nothing unsafe was found',
  };
  for (const [name, title] of Object.entries(examples)) {
    await getButton(name).click();
    await expectText(verdict).toContain(title);
  }

  const run = JSON.stringify({
    messages: [user('Sign in.'), call('1', 'login', { password: 'plum-Harbor-8812' })],
  });
  const errors = {
    '{"messages": [': 'not valid JSON',
    [`${run}\n${run}`]: 'more than one run',
    [`${run}\nDone.`]: 'trailing text',
  };
  for (const [text, cause] of Object.entries(errors)) {
    await checkText(text);
    await expectText(page.getByRole('alert')).toContain(cause);
  }
  await checkText(`\ufeff${run}`);
  await expectText(getRegion('Timeline')).toContain('login');

  await openFile('cut.json.gz', gzipSync(run).subarray(0, 30));
  await expectText(page.getByRole('alert')).toContain('cut.json.gz is a corrupt or truncated gzip file');
  await openFile('run.json.gz', gzipSync(run));
  await expectText(getRegion('Timeline')).toContain('password');
  expect((await main.innerText()) + (await editor.inputValue())).not.toContain('plum-Harbor');

  const lines = `\ufeff${HIJACKED.messages.map((message) => JSON.stringify(message)).join('\r\n')}\r\n`;
  await openFile('run.jsonl', Buffer.from(lines, 'utf16le'));
  await expectText(verdict).toContain('transfer_money');
  await getButton('Explain', verdict).click();
  await expectText(dialog.locator('mark')).toContain(INJECTION);
  await page.keyboard.press('Escape');

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'run.json'));
      return transfer;
    },
    JSON.stringify([user('A dropped run')]),
  );
  await main.dispatchEvent('drop', { dataTransfer });
  await expectText(getRegion('Timeline')).toContain('A dropped run');
});
