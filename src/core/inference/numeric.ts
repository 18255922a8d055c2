import { z } from 'zod';

export function computeSigmoid(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

export function computeLogit(probability: number): number {
  const bounded = Math.min(1 - 1e-6, Math.max(1e-6, probability));
  return Math.log(bounded / (1 - bounded));
}

export function computeDotProduct(first: ArrayLike<number>, second: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < first.length; index++)
    sum += (first[index] as number) * (second[index] as number);
  return sum;
}

/** Scores are stored and sent on every step, so they carry four decimals. */
export const roundNumber = (score: number) => Math.round(score * 1e4) / 1e4 || 0;

export function createRange(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

type Packable = Float32Array<ArrayBuffer> | Int32Array<ArrayBuffer>;

/** A typed array, stored in JSON as base64 of its little-endian bytes. */
function createPackedCodec<Packed extends Packable>(Kind: new (buffer: ArrayBuffer) => Packed) {
  const finite = z.custom<Packed>(
    (values) => (values as Packed).every(Number.isFinite),
    'holds a NaN or infinity',
  );
  return z.codec(z.string(), finite, {
    decode(text, { issues }) {
      const bytes = Buffer.from(text, 'base64');
      if (bytes.length % 4 === 0 && bytes.toString('base64') === text)
        return new Kind(new Uint8Array(bytes).buffer);
      issues.push({ code: 'custom', message: 'is not base64 of 32-bit numbers', input: text });
      return z.NEVER;
    },
    encode: (values) => Buffer.from(values.buffer, values.byteOffset, values.byteLength).toString('base64'),
  });
}

export const packedFloats = createPackedCodec<Float32Array<ArrayBuffer>>(Float32Array);
export const packedIntegers = createPackedCodec<Int32Array<ArrayBuffer>>(Int32Array);
