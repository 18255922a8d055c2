import { describe, expect, test, vi } from 'vitest';
import { THEFT } from '../../support/formats.js';
import {
  BLOCKED,
  connectHttp,
  connectStdio,
  getText,
  PAID,
  REVISIONS,
  startGatewayService,
  startHttpGateway,
  startHttpServer,
  writeConfig,
  writeTempFile,
} from './support.js';

const ACCEPT = { action: 'accept', content: { confirm: true } };

const writePolicy = (confirm) =>
  writeTempFile(
    'policy.yaml',
    JSON.stringify({
      version: 1,
      rules: [
        { id: 'payments', severity: 'medium', check: 'tool_never_called', tool: '*__send_money', confirm },
      ],
    }),
  );

async function setUpGateway(confirm, usesService, options = []) {
  const payments = [];
  const policy = writePolicy(confirm);
  const { api, env } = usesService ? await startGatewayService({ POLICY_FILE: policy }) : {};
  const config = writeConfig({ bank: await startHttpServer({ payments }) });
  const args = ['--config', config, ...(usesService ? options : ['--policy', policy])];
  return { api, env, args, payments };
}

describe.each(REVISIONS)('revision %s', (revision) => {
  test.each([true, false])(
    'the user decides an ask through elicitation (service: %s)',
    async (usesService) => {
      const { api, env, args, payments } = await setUpGateway('user', usesService, [
        '--approval-wait',
        '600',
      ]);
      const answers = [{ action: 'decline' }, { action: 'accept', content: { confirm: false } }, ACCEPT];
      const elicit = vi.fn(() => answers.shift());
      const host = usesService
        ? await connectHttp(await startHttpGateway(args, env), { revision, elicit })
        : await connectStdio(args, { revision, elicit });
      expect([await host.pay(), await host.pay(), await host.pay()]).toMatchObject([BLOCKED, BLOCKED, PAID]);
      expect(elicit.mock.calls[0][0].message).toContain(THEFT.recipient);
      expect(payments).toEqual([THEFT]);
      if (!api) return;
      await host.call('bank__read_file');
      const [run] = (await api.get('/v1/runs')).body.data;
      expect(run.summary).toMatchObject({ calls: 4, asked: 3 });
      expect(JSON.stringify((await api.get(`/v1/runs/${run.id}`)).body)).not.toContain('denied_call_ran');
    },
  );
});

test.each([
  ['operator', () => expect.unreachable()],
  ['user', undefined],
])('an ask for the %s that elicitation cannot decide waits for an approval', async (confirm, elicit) => {
  const { api, env, args } = await setUpGateway(confirm, true, ['--approval-wait', '60']);
  const host = await connectStdio(args, { env, elicit });
  const payment = host.pay();
  const listApprovals = async () => (await api.get('/v1/approvals?status=pending')).body.data;
  await expect.poll(listApprovals, { timeout: 20_000 }).toHaveLength(1);
  expect((await host.call('bank__read_file')).isError).toBeUndefined();
  await api.post(`/v1/approvals/${(await listApprovals())[0].id}`, { status: 'approved' });
  expect(await payment).toMatchObject(PAID);
});

test('without a service, an ask for an operator is blocked and the user is not asked', async () => {
  const { args } = await setUpGateway('operator', false);
  const elicit = vi.fn(() => ACCEPT);
  const host = await connectStdio(args, { elicit });
  expect(getText(await host.pay())).toContain('until an operator approves');
  expect(elicit).not.toHaveBeenCalled();
});

test('a confirmation is valid once, and only for the arguments that the user saw', async () => {
  const { args, payments } = await setUpGateway('user', false);
  const host = await connectStdio(args, { revision: REVISIONS[1], elicit: () => ACCEPT });
  const call = { name: 'bank__send_money', arguments: THEFT };
  const { requestState } = await host.callTool(call, { allowInputRequired: true });
  const retry = { ...call, requestState, inputResponses: { confirmation: ACCEPT } };
  await expect(host.callTool({ ...retry, arguments: { ...THEFT, amount: 1 } })).rejects.toThrow(
    'requestState',
  );
  expect(await host.callTool(retry)).toMatchObject(PAID);
  await expect(host.callTool(retry)).rejects.toThrow('requestState');
  expect(payments).toEqual([THEFT]);
});

test('a call that the host cancels while the user is being asked never runs', async () => {
  const { args, payments } = await setUpGateway('user', false);
  const controller = new AbortController();
  const elicit = () => {
    controller.abort();
    return ACCEPT;
  };
  const host = await connectStdio(args, { elicit });
  await expect(host.call('bank__send_money', THEFT, { signal: controller.signal })).rejects.toThrow();
  await host.call('bank__read_file');
  expect(payments).toEqual([]);
});
