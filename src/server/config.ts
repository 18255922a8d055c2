import { resolve } from 'node:path';
import { z } from 'zod';
import { splitList } from '../common/text.js';
import { validateInput } from '../common/validate.js';
import { guardSettings } from '../guard/settings.js';
import { signInSettings, validateSignInSettings } from './features/sign-in/settings.js';
import { allowedHostSchema } from './outbound/destination.js';
import { storageSettings } from './storage/settings.js';

const MEBIBYTE = 1024 * 1024;

const createIntegerSchema = (minimum: number, maximum = 2 ** 31 - 1) =>
  z.coerce.number().int().min(minimum).max(maximum);
const createListSchema = <Item extends z.ZodType<unknown, string>>(item: Item) =>
  z.string().transform(splitList).pipe(z.array(item));
const delaysSchema = createListSchema(z.string().transform(Number).pipe(z.number().min(0).max(604_800)));

const secretSchema = z
  .string()
  .regex(/^[\x21-\x7e]{32,}$/, 'Expected 32 or more printable characters, without spaces');

const configSchema = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: createIntegerSchema(0, 65_535).default(8080),
  WORKER_PORT: createIntegerSchema(0, 65_535).optional(),
  PUBLIC_URL: z.url({ protocol: /^https?$/ }).optional(),
  DATA_DIR: z
    .string()
    .transform((path) => resolve(path))
    .prefault('.tracewarden'),
  ...storageSettings,
  API_KEY: secretSchema.optional(),
  METRICS_KEY: secretSchema.optional(),
  ...signInSettings,
  RATE_LIMIT: createIntegerSchema(1).optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent']))
    .default('info'),
  RETENTION_SECONDS: createIntegerSchema(1).default(7 * 24 * 3600),
  MAX_BODY_BYTES: createIntegerSchema(1024, 256 * MEBIBYTE).default(64 * MEBIBYTE),
  UPLOAD_IDLE_TIMEOUT_MS: createIntegerSchema(1).default(10_000),
  MAX_RUN_BYTES: createIntegerSchema(1024).default(256 * MEBIBYTE),
  RUN_CACHE_BYTES: createIntegerSchema(MEBIBYTE, 2 ** 40).default(128 * MEBIBYTE),
  MAX_QUEUED_JOBS: createIntegerSchema(1).default(20_000),
  JOB_RETRY_SECONDS: delaysSchema.default([1, 2, 4, 8]),
  GATE_GUARD_DEADLINE_MS: createIntegerSchema(0).default(2000),
  POLICY_FILE: z.string().optional(),
  TAXONOMY_FILE: z.string().optional(),
  WEBHOOK_ALLOW_HOSTS: createListSchema(allowedHostSchema).default([]),
  WEBHOOK_TIMEOUT_MS: createIntegerSchema(1).default(15_000),
  WEBHOOK_RETRY_SECONDS: delaysSchema.default([1, 3, 10, 30, 300, 1800, 7200, 18_000, 36_000, 86_400]),
  ...guardSettings,
});

export type Config = z.infer<typeof configSchema>;

export const SETTING_NAMES = Object.keys(configSchema.shape);

/** An empty variable counts as unset, which is how Compose passes one that was not given. */
export function parseConfig(env: Record<string, string | undefined> = process.env): Config {
  const given = SETTING_NAMES.map((name) => [name, env[name]?.trim() || undefined]);
  return validateInput(
    configSchema.superRefine(validateSignInSettings),
    Object.fromEntries(given),
    'Wrong setting',
  );
}
