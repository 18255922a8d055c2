import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../common/errors.js';
import { parseConfig } from '../server/config.js';
import { copyStore } from '../server/storage/copy.js';
import { openStore } from '../server/storage/open.js';
import type { StoreSettings } from '../server/storage/settings.js';
import { DATABASE_FILE_NAME } from '../server/storage/sqlite/database.js';
import { printJson, printLine } from './output.js';
import { createProgressBar } from './progress.js';

interface MigrateOptions {
  from?: string;
  to?: string;
  json?: boolean;
}

const HELP = `
A store is a postgres:// URL, a redis:// URL or a SQLite data directory. Omit one of the
two to use the store at DATABASE_URL, REDIS_URL or DATA_DIR, which keeps its password off
the command line. Stop the service first. After an interruption, run the command again.

Example:
  tracewarden migrate --from .tracewarden --to postgres://tracewarden@db/tracewarden`;

export function registerMigrateCommand(command: Command): void {
  command
    .option('--from <store>', 'the store to copy')
    .option('--to <store>', 'an empty store, or a partial copy of the source')
    .option('--json', 'print the counts as JSON')
    .addHelpText('after', HELP)
    .action(migrateStore);
}

function parseStoreLocation(location: string | undefined, option: string): StoreSettings {
  if (location === undefined) {
    const config = parseConfig();
    // PostgreSQL holds the queue messages too, so its Redis server is not needed.
    return config.DATABASE_URL ? parseStoreLocation(config.DATABASE_URL, option) : config;
  }
  if (/^postgres(ql)?:\/\//i.test(location)) return { DATA_DIR: '', DATABASE_URL: location };
  if (/^rediss?:\/\//i.test(location)) return { DATA_DIR: '', REDIS_URL: location };
  if (!location.trim() || /:\/\/|^[\w.-]{2,}:/.test(location)) {
    throw new InputError(`${option} must be a postgres:// URL, a redis:// URL or a directory.`, {
      field: option,
    });
  }
  const path = resolve(location);
  return { DATA_DIR: path === join(path, '..', DATABASE_FILE_NAME) ? join(path, '..') : path };
}

const getLocation = ({ DATABASE_URL, REDIS_URL, DATA_DIR }: StoreSettings) =>
  DATABASE_URL ?? REDIS_URL ?? DATA_DIR;

async function openStoreOption(settings: StoreSettings, option: string) {
  const store = await openStore(settings, () => {}, option);
  return Object.assign(store, { [Symbol.asyncDispose]: () => store.close() });
}

async function migrateStore({ from, to, json }: MigrateOptions): Promise<void> {
  if (from === undefined && to === undefined) throw new InputError('Give --from, --to or both.');
  const [sourceSettings, targetSettings] = [
    parseStoreLocation(from, '--from'),
    parseStoreLocation(to, '--to'),
  ];
  const sourceLocation = getLocation(sourceSettings);
  if (sourceLocation === getLocation(targetSettings)) {
    throw new InputError('The source and the target are the same store. Give both --from and --to.');
  }
  if (sourceLocation === sourceSettings.DATA_DIR && !existsSync(join(sourceLocation, DATABASE_FILE_NAME))) {
    throw new InputError(`There is no ${DATABASE_FILE_NAME} in ${sourceLocation}.`, { field: '--from' });
  }

  await using source = await openStoreOption(sourceSettings, '--from');
  await using target = await openStoreOption(targetSettings, '--to');
  const progress = createProgressBar('Documents');
  const result = await copyStore(source, target, progress.update).finally(progress.stop);
  if (json) return printJson(result);
  const { documents, already_copied, log_entries, queue_messages } = result;
  printLine(
    `Copied ${documents - already_copied} documents, ${log_entries} log entries and ${queue_messages} queue messages from ${source.kind} to ${target.kind}. The target has all ${documents} documents.`,
  );
}
