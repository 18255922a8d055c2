import { type Command, Option } from 'commander';
import { validateInput } from '../common/validate.js';
import { scopeSchema } from '../server/features/keys/principal.js';
import { type Key, keyInputSchema, rotationSchema } from '../server/features/keys/schema.js';
import { type IssuedKey, Keys } from '../server/features/keys/service.js';
import { recordCommand } from './audit-log.js';
import { createIntegerParser, printError, printJson, printLine, printTable } from './output.js';
import { createTenantOption, withStore } from './store.js';

function changeKey<Result extends Key>(
  action: string,
  change: (keys: Keys) => Promise<Result>,
): Promise<Result> {
  return withStore(
    async (store, config) => {
      const key = await change(new Keys(store, config));
      const { id, tenant, scope, agent, expires_at } = key;
      await recordCommand(store, tenant, {
        action,
        resource: `keys/${id}`,
        details: { scope, agent, expires_at },
      });
      return key;
    },
    { create: action === 'key.created' },
  );
}

function printIssuedKey(issued: IssuedKey, asJson: boolean): void {
  if (asJson) {
    printJson(issued);
    return;
  }
  printError(
    `Key ${issued.id}, with scope ${issued.scope} in tenant ${issued.tenant}. It is shown only this once:`,
  );
  printLine(issued.key);
}

const createExpiryOption = () =>
  new Option('--expires-at <time>', 'an ISO 8601 time from which the key is refused');

export function registerKeysCommand(command: Command): void {
  command
    .command('create')
    .description('create a key, and print it once')
    .addOption(createTenantOption())
    .addOption(
      new Option('--scope <scope>', 'what the key may do').choices(scopeSchema.options).default('check'),
    )
    .option('--name <text>', 'who holds the key; the audit log shows it')
    .option('--agent <name>', 'bind a check key to this agent')
    .addOption(createExpiryOption())
    .option('--rate <n>', 'requests a second', createIntegerParser(1))
    .option('--json', 'print JSON')
    .action(async (options) => {
      const input = validateInput(keyInputSchema, { ...options, expires_at: options.expiresAt }, 'Option');
      printIssuedKey(await changeKey('key.created', (keys) => keys.create(input)), options.json);
    });

  command
    .command('list')
    .description('list the keys of all tenants, including expired and revoked ones')
    .option('--json', 'print JSON')
    .action(async ({ json }) => {
      const keys = await withStore((store, config) => new Keys(store, config).list());
      if (json) return printJson(keys);
      const fields = [
        'id',
        'tenant',
        'scope',
        'status',
        'agent',
        'rate',
        'created_at',
        'expires_at',
        'name',
      ] as const;
      printTable([
        fields.map((field) => field.replace('_at', '').toUpperCase()),
        ...keys.map((key) => fields.map((field) => String(key[field] ?? ''))),
      ]);
    });

  command
    .command('rotate <id>')
    .description("replace a key's secret, and print the new one once")
    .option('--grace-seconds <n>', 'how long the old secret stays valid', createIntegerParser(), 0)
    .addOption(createExpiryOption())
    .option('--json', 'print JSON')
    .action(async (id: string, { graceSeconds, expiresAt, json }) => {
      const rotation = validateInput(
        rotationSchema,
        { grace_seconds: graceSeconds, expires_at: expiresAt },
        'Option',
      );
      printIssuedKey(await changeKey('key.rotated', (keys) => keys.rotate(id, rotation)), json);
    });

  command
    .command('revoke <id>')
    .description('revoke a key; running servers refuse it within a second')
    .action(async (id: string) => {
      await changeKey('key.revoked', (keys) => keys.revoke(id));
      printLine(`Revoked ${id}.`);
    });
}
