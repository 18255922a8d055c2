/** A longer text gets an array of its own, so that one large input does not stay allocated. */
const MAX_SHARED_LENGTH = 65_536;
const PADDING_LENGTH = 2;

const sharedUnits = new Uint16Array(MAX_SHARED_LENGTH + PADDING_LENGTH);
const sharedBytes = Buffer.from(sharedUnits.buffer);

/**
 * The UTF-16 code units of `text`, followed by two zeros, for loops over every character. `charCodeAt` has to
 * dispatch on V8's string representation at each index. The next call overwrites the result.
 */
export function copyCodeUnits(text: string): Uint16Array {
  const { length } = text;
  const isShared = length <= MAX_SHARED_LENGTH;
  const units = isShared ? sharedUnits : new Uint16Array(length + PADDING_LENGTH);
  (isShared ? sharedBytes : Buffer.from(units.buffer)).write(text, 'utf16le');
  units[length] = units[length + 1] = 0;
  return units;
}
