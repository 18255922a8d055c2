import { Option } from 'commander';
import type { Table } from '../../audit/render/tables.js';
import { getKeyPaths, loadTrustedKeys } from '../../audit/report/key-files.js';
import type { Report } from '../../audit/report/schema.js';
import { type Verification, verifyReport } from '../../audit/report/signing.js';
import { InputError } from '../../common/errors.js';
import { readText } from '../../common/files.js';
import { printLine, printTable } from '../output.js';

export function getDataDirectory(): string {
  return process.env.DATA_DIR || '.tracewarden';
}

/** An option that may be given many times. */
export function createListOption(flags: string, description: string): Option {
  return new Option(flags, `${description} (repeatable)`).argParser<string[]>((value, previous = []) => [
    ...previous,
    value,
  ]);
}

export function createScenariosOption(): Option {
  return createListOption(
    '--scenarios <path>',
    'a YAML file or a directory of them; `builtin`, the default, is the shipped set',
  );
}

export async function verifyFile(path: string, keyFiles: readonly string[] = []): Promise<Verification> {
  const [text, keys] = await Promise.all([readText(path), loadTrustedKeys(keyFiles, getDataDirectory())]);
  const verification = verifyReport(text, path, keys);
  if (keys.length > 0) return verification;
  const { privateFile } = getKeyPaths(getDataDirectory());
  return { valid: false, reason: `No key is trusted: ${privateFile} does not exist, and none was named` };
}

export async function readVerifiedReport(path: string, keyFiles?: readonly string[]): Promise<Report> {
  const verification = await verifyFile(path, keyFiles);
  if (!verification.valid) throw new InputError(`${path} cannot be trusted. ${verification.reason}`);
  return verification.signed.report;
}

export function printTables(tables: readonly Table[]): void {
  for (const { title, rows } of tables) {
    printLine(title);
    printTable(rows.map((row) => ['', ...row]));
    printLine();
  }
}
