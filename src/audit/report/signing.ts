import { z } from 'zod';
import { getErrorMessage, InputError } from '../../common/errors.js';
import { parseJson } from '../../common/json.js';
import { validateInput } from '../../common/validate.js';
import { computeDigest, toCanonicalJson } from '../digest.js';
import type { AuditKey } from './keys.js';
import { type Report, type SignedReport, signedReportSchema, type Trace } from './schema.js';

export interface UnsignedReport {
  report: Omit<Report, 'key_id' | 'algorithm'>;
  traces: Trace[];
}

export type Verification = { valid: true; signed: SignedReport } | { valid: false; reason: string };

// Strict, so that the file can contain no unsigned field.
const envelopeSchema = z.strictObject({
  report: z.looseObject({ key_id: z.string() }),
  signatures: z.strictObject({ ed25519: z.string(), 'ml-dsa-87': z.string().optional() }),
  traces: z.array(z.unknown()),
});

export function signReport(unsigned: UnsignedReport, key: AuditKey): SignedReport {
  const report = { ...unsigned.report, key_id: key.id, algorithm: key.algorithm };
  const message = Buffer.from(toCanonicalJson(report));
  const signatures = key.parts.map(({ name, sign }) => {
    if (!sign) throw new InputError('Signing needs a private key, and this one is public');
    return [name, sign(message).toString('hex')];
  });
  return { report, signatures: Object.fromEntries(signatures), traces: unsigned.traces };
}

function countMembers(json: string): number {
  return json.replace(/\\./g, '').replace(/"[^"]*"|[^:"]+/g, '').length;
}

function parseAuthenticReport(text: string, file: unknown, trustedKeys: readonly AuditKey[]): SignedReport {
  // Parsers disagree on which of two equal names wins, so a reader could see what was never signed.
  if (countMembers(text) !== countMembers(JSON.stringify(file))) throw new Error('The file repeats a field');
  const { report, signatures } = validateInput(envelopeSchema, file, 'The file is not a signed report');
  const key = trustedKeys.find(({ id }) => id === report.key_id);
  if (!key) throw new Error(`The report names the key ${report.key_id.slice(0, 64)}, which is not trusted`);
  if (Object.keys(signatures).length !== key.parts.length) {
    throw new Error(`The trusted key needs exactly these signatures: ${key.algorithm}`);
  }

  // Hashes are taken of the file as it is, not of what a schema keeps of it.
  const raw = file as SignedReport;
  const message = Buffer.from(toCanonicalJson(raw.report));
  for (const { name, verify } of key.parts) {
    const signatureHex = signatures[name] ?? '';
    const signature = Buffer.from(signatureHex, 'hex');
    if (signature.toString('hex') !== signatureHex || !verify(message, signature)) {
      throw new Error(`The ${name} signature does not match the report`);
    }
  }
  const signed = validateInput(signedReportSchema, file, 'The report');
  const { runs } = signed.report;
  if (raw.traces.length !== runs.length) throw new Error('Traces were added or removed');
  const alteredRun = runs.find((run, index) => run.trace_sha256 !== computeDigest(raw.traces[index]));
  if (alteredRun) throw new Error(`The trace of ${alteredRun.scenario} was altered`);
  return signed;
}

/** Throws only if the text is not JSON. */
export function verifyReport(text: string, source: string, trustedKeys: readonly AuditKey[]): Verification {
  const file = parseJson(text, source);
  try {
    return { valid: true, signed: parseAuthenticReport(text, file, trustedKeys) };
  } catch (error) {
    return { valid: false, reason: getErrorMessage(error) };
  }
}
