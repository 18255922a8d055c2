// biome-ignore-all lint/style/noNonNullAssertion: indexes stay within arrays whose sizes the header gives
import { copyCodeUnits } from '../../common/code-units.js';
import { extendHash, FIRST_IDEOGRAPH, FNV_OFFSET, foldCase } from './hashing.js';

const FORMAT_VERSION = 1;
const HEADER_BYTES = 12;
const MAX_PIECE_LENGTH = 24;
/** A shorter piece of an unknown word is more often a coincidence than its stem. */
const MIN_PIECE_LENGTH = 4;
const NUMBER_HASH = extendHash(FNV_OFFSET, 0x30);

/** A word, a known piece of one, or a number. `row` is its row in the embedding table, or -1. */
export interface Token {
  hash: number;
  row: number;
}

const isDigit = (code: number) => code >= 0x30 && code <= 0x39;
const isAsciiLower = (code: number) => code >= 0x61 && code <= 0x7a;
const isAsciiUpper = (code: number) => code >= 0x41 && code <= 0x5a;

/**
 * One static vector for each word. The file is little-endian: three int32 (version, word count, dimension count),
 * the words' `hashText` values in ascending order as int32, one float32 scale for each word, then the int8 rows.
 */
export class WordEmbeddings {
  readonly dimensionCount: number;
  private readonly hashes: Int32Array;
  private readonly scales: Float32Array;
  private readonly values: Int8Array;
  /** For each value of a hash's upper 16 bits, the first row that can have it. */
  private readonly firstRows = new Int32Array(0x10001);
  private readonly prefixHashes = new Int32Array(MAX_PIECE_LENGTH + 1);

  constructor(bytes: Uint8Array) {
    const { buffer, byteOffset, length } = bytes;
    const [version, wordCount = 0, dimensionCount = 0] = new Int32Array(buffer, byteOffset, 3);
    if (version !== FORMAT_VERSION || length !== HEADER_BYTES + wordCount * (8 + dimensionCount))
      throw new Error(
        `The embedding table is damaged: version ${version}, ${wordCount} words, ${length} bytes`,
      );
    const start = byteOffset + HEADER_BYTES;
    this.dimensionCount = dimensionCount;
    this.hashes = new Int32Array(buffer, start, wordCount);
    this.scales = new Float32Array(buffer, start + 4 * wordCount, wordCount);
    this.values = new Int8Array(buffer, start + 8 * wordCount, wordCount * dimensionCount);
    for (let prefix = 0, row = 0; prefix <= 0x10000; prefix++) {
      while (row < wordCount && (this.hashes[row]! >> 16) + 0x8000 < prefix) row++;
      this.firstRows[prefix] = row;
    }
  }

  /** Splits at punctuation, digits and camelCase. Every run of digits gives the same token. */
  tokenize(text: string): Token[] {
    const tokens: Token[] = [];
    const units = copyCodeUnits(text);
    const { length } = text;
    for (let start = 0, end = 1; start < length; start = end++) {
      let code = units[start]!;
      if (!foldCase(code)) continue;
      const isNumber = isDigit(code);
      const isIdeographic = code >= FIRST_IDEOGRAPH;
      for (; end < length; end++) {
        const next = units[end]!;
        if (!foldCase(next) || isDigit(next) !== isNumber || next >= FIRST_IDEOGRAPH !== isIdeographic) break;
        if (isAsciiLower(code) && isAsciiUpper(next)) break;
        code = next;
      }
      if (isNumber) tokens.push({ hash: NUMBER_HASH, row: -1 });
      else this.addPieces(units, start, end, isIdeographic ? 1 : MIN_PIECE_LENGTH, tokens);
    }
    return tokens;
  }

  /** Adds the token's vector to `sum`. Common words have shorter vectors. */
  addVector({ row }: Token, sum: Float32Array): void {
    if (row < 0) return;
    const { values, dimensionCount } = this;
    const scale = this.scales[row]!;
    for (let index = 0, offset = row * dimensionCount; index < dimensionCount; index++)
      sum[index]! += scale * values[offset + index]!;
  }

  private findRow(hash: number): number {
    const prefix = (hash >> 16) + 0x8000;
    for (let row = this.firstRows[prefix]!; row < this.firstRows[prefix + 1]!; row++)
      if (this.hashes[row] === hash) return row;
    return -1;
  }

  /** Takes the longest known prefix again and again, which splits compounds and scripts without spaces. */
  private addPieces(
    units: Uint16Array,
    start: number,
    end: number,
    minLength: number,
    tokens: Token[],
  ): void {
    const hashes = this.prefixHashes;
    hashes[0] = FNV_OFFSET;
    for (let offset = start; offset < end;) {
      const maxLength = Math.min(end - offset, minLength === 1 ? 4 : MAX_PIECE_LENGTH);
      if (offset > start && maxLength < minLength) return;
      for (let index = 0; index < maxLength; index++)
        hashes[index + 1] = extendHash(hashes[index]!, foldCase(units[offset + index]!));
      let length = maxLength;
      let row = this.findRow(hashes[length]!);
      while (row < 0 && length > minLength) row = this.findRow(hashes[--length]!);
      if (row < 0 && minLength > 1) length = maxLength;
      tokens.push({ hash: hashes[length]!, row });
      offset += length;
    }
  }
}
