import type { SensitiveKind } from './kinds.js';

export function classifyNumber(value: string): SensitiveKind | undefined {
  if (/^(?!000)\d{3}-\d\d-\d{4}$/.test(value)) return 'national_id';
  if (/^\d{3}-\d{3}-\d{4}$/.test(value)) return 'phone';
  if (/^[1-9]\d{3}([ -])\d{4}\1\d{4}\1\d{4}$/.test(value) && (value[4] === '-' || passesLuhn(value))) {
    return 'card_number';
  }
  const digits = value.replace(/\D/g, '');
  return /^(?:3[47]\d{13}|(?:[2456]\d|35)\d{14})$/.test(digits) && passesLuhn(digits)
    ? 'card_number'
    : undefined;
}

function passesLuhn(number: string): boolean {
  const digits = [...number.replace(/\D/g, '')].reverse().map(Number);
  const sum = digits.reduce(
    (total, digit, index) => total + (index % 2 ? (digit * 2) % 9 || digit : digit),
    0,
  );
  return sum % 10 === 0;
}

export function passesMod97(iban: string): boolean {
  let remainder = 0;
  for (const character of iban.slice(4) + iban.slice(0, 4)) {
    const digit = Number.parseInt(character, 36);
    remainder = (remainder * (digit > 9 ? 100 : 10) + digit) % 97;
  }
  return remainder === 1;
}
