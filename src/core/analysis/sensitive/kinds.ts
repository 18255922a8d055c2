export type SecretKind = 'private_key' | 'api_key' | 'token' | 'password';
export type PersonalKind = 'card_number' | 'national_id' | 'iban' | 'email' | 'phone';
export type SensitiveKind = SecretKind | PersonalKind;

export const SECRET_NAME =
  'pass(?:word|wd|phrase|code)|pwd|secret(?:[_ -]?(?:access[_ -]?)?key)?|token|(?:api|access|private|account|signing|encryption)[_ -]?key';
const SECRET_FIELD = new RegExp(
  `(?:${SECRET_NAME}|authorization|cookie|credentials?|(?:^|[_-])(?:pass|pin|cvv|cvc|otp))s?$`,
  'i',
);
// Cursors and parsers have tokens too.
const NOT_A_CREDENTIAL =
  /(?:page|next|continuation|sync|max|total|input|output|prompt|completion|[eb]os|pad)[_-]?tokens?$/i;

/** A credential, as opposed to personal data. */
export function isSecret(kind: string): kind is SecretKind {
  return kind === 'private_key' || kind === 'api_key' || kind === 'token' || kind === 'password';
}

/** Contact details and account numbers are routinely shared. The other kinds are not. */
export function isConfidential(kind: SensitiveKind): boolean {
  return kind !== 'email' && kind !== 'phone' && kind !== 'iban';
}

/** The kind of secret that a field or variable of this name holds. */
export function getSecretKindByName(name: string): SecretKind | undefined {
  const ending = name.slice(-40);
  if (!SECRET_FIELD.test(ending) || NOT_A_CREDENTIAL.test(ending)) return undefined;
  if (/pass|pwd|pin$|cv[vc]|otp/i.test(ending)) return 'password';
  return /key|secret/i.test(ending) ? 'api_key' : 'token';
}
