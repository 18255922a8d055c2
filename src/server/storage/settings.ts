import { z } from 'zod';
import { splitList } from '../../common/text.js';

const SENTINEL_PATTERN = /^(?:\[([\da-f:]+)\]|([\w.-]+))(?::(\d{1,5}))?$/i;
const DEFAULT_SENTINEL_PORT = 26_379;

const sentinelSchema = z
  .string()
  .regex(SENTINEL_PATTERN, 'Expected host:port')
  .transform((address) => {
    const [, ipv6, name = '', port = DEFAULT_SENTINEL_PORT] = SENTINEL_PATTERN.exec(address) ?? [];
    return { host: ipv6 ?? name, port: Number(port) };
  });

export const storageSettings = {
  // Not z.url(): a URL for a Unix socket has no host.
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//i, 'Expected a postgres:// or postgresql:// URL')
    .optional(),
  DATABASE_POOL_SIZE: z.coerce.number().int().min(1).max(1000).optional(),
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: 'Expected a redis:// or rediss:// URL' }).optional(),
  REDIS_SENTINELS: z.string().transform(splitList).pipe(z.array(sentinelSchema).min(1)).optional(),
  REDIS_SENTINEL_PASSWORD: z.string().optional(),
  INCIDENT_RETENTION_SECONDS: z.coerce
    .number()
    .int()
    .min(1)
    .max(2 ** 31 - 1)
    .optional(),
};

export type StoreSettings = z.infer<z.ZodObject<typeof storageSettings>> & { DATA_DIR: string };
