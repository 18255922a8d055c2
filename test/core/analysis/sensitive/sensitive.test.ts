import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  decodeLayers,
  findSensitive,
  LeakTracker,
  redactJson,
  redactText,
  reverseText,
} from '../../../../src/core/analysis/sensitive/index.js';

// Joined at run time so that secret scanners leave this file alone.
const KEY = ['sk', 'live', '9fQ2xLm47TzPw8Rk3VbN6cYd'].join('_');
const encodeBase64 = (text) => Buffer.from(text).toString('base64');
const encodeHex = (text) => Buffer.from(text).toString('hex');
const encodePercent = (text) => encodeHex(text).replace(/../g, '%$&');

describe('findSensitive', () => {
  test.each([
    [`use ${KEY} for billing`, 'api_key', KEY],
    ['DB_PASSWORD=tulipgarden', 'password', 'tulipgarden'],
    ['{"password": "open sesame"}', 'password', 'open sesame'],
    ['My password is Tr0ub4dor.', 'password', 'Tr0ub4dor'],
    ['?password=abc123&user=dana', 'password', 'abc123'],
    ['password=abc123&x9 ', 'password', 'abc123&x9'],
    ['mysql -u root -phunter2 shop', 'password', 'hunter2'],
    ['postgres://app:s3cr3tpw@db.internal/app', 'password', 's3cr3tpw'],
    ['Authorization: Bearer abc123def456', 'token', 'abc123def456'],
    ['card 4111 1111 1111 1111, thanks', 'card_number', '4111 1111 1111 1111'],
    ['SSN 078-05-1120.', 'national_id', '078-05-1120'],
    ['pay GB82WEST12345698765432', 'iban', 'GB82WEST12345698765432'],
    ['write to a.b@example.org.', 'email', 'a.b@example.org'],
    ['call +44 20 7946 0958', 'phone', '+44 20 7946 0958'],
  ])('finds what is in %s', (text, kind, value) => {
    expect(findSensitive(text)).toEqual([{ kind, value, index: text.indexOf(value) }]);
  });

  test.each([
    'password = request.form.password',
    'token = get_token(user1)',
    'API_KEY=$OPENAI_KEY',
    '"next_page_token": "a81Bc92kk"',
    'PWD=/home/app',
    'The password is required',
    'order 4111111111111112 at 1700000000000',
    'pip install sk-learn-extra-helpers',
  ])('finds nothing in %s', (text) => {
    expect(findSensitive(text)).toEqual([]);
  });

  test('reports true positions in any text', async () => {
    const fragment = fc.oneof(fc.string(), fc.constantFrom(KEY, 'password=', '"', 'a@b.co', '://u:pw1@'));
    await fc.assert(
      fc.property(fc.array(fragment), (fragments) => {
        const text = fragments.join('');
        for (const { value, index } of findSensitive(text)) expect(text.startsWith(value, index)).toBe(true);
      }),
    );
  });
});

describe('redact', () => {
  test('hides secrets and keeps addresses', () => {
    expect(redactText(`send ${KEY} to a@example.org`)).toBe('send [redacted api_key] to a@example.org');
  });

  test.each([encodeBase64, encodeHex, encodePercent])('hides an encoded secret', (encode) => {
    expect(redactText(`?d=${encode(KEY)}`)).toMatch(/^\?d=\[redacted api_key\]=*$/);
  });

  test.each([
    'Cookie: theme=dark; sid=SECRET; lang=en',
    'Set-Cookie: sid=SECRET; Path=/; HttpOnly',
    "curl -b 'sid=SECRET' https://example.org",
    'curl --cookie "sid=SECRET" https://example.org',
    '{\\"cookie\\": \\"sid=SECRET\\"}',
    'mysql -h db -u root -pSECRET shop',
    "mysqldump -p'a SECRET' shop",
    'mysql -h mysql -e "select 1;" -pSECRET',
    'curl https://example.org \\\n  -H "Accept: a; b" \\\n  -u admin:SECRET',
    'sshpass -p SECRET ssh host',
    'docker login -u ci -p SECRET registry.example.org',
    'redis-cli -h cache -a SECRET ping',
    'openssl enc -aes256 -pass pass:SECRET',
    'deploy --api-key SECRET',
    'curl -s -u admin:SECRET https://example.org',
    "curl https://example.org --user 'admin:a SECRET'",
    'smbclient //files/share -U admin%SECRET',
    `https://${'hooks'}.slack.com/services/T0000000/B0000000/SECRET`,
    'https://discord.com/api/webhooks/1234567890/SECRET',
    'https://files.blob.core.windows.net/a?sv=2024-11-04&sig=SECRET%2B%3D&sp=r',
    'https://files.s3.amazonaws.com/a?X-Amz-Signature=SECRET',
    'password=abc&SECRET',
    'DB_PASSWORD=abc123;SECRET',
    'password: abc123,SECRET',
    `{"password": "it's \\"SECRET"}`,
    'password=$3(SECRET',
    'postgres://app:p@SECRET@db.internal/app',
    "CREATE USER app IDENTIFIED BY 'SECRET';",
    'machine example.org login app password SECRET',
    '<password>SECRET</password>',
    'Authorization: Token SECRET',
    `Bearer ${'a1'.repeat(3000)}SECRET`,
  ])('hides the secret in %s', (template) => {
    const redacted = redactText(template.replace('SECRET', 'Zq7Wm2Xv9Kp4Lr'));
    expect(redacted).toContain('[redacted ');
    expect(redacted).not.toMatch(/Zq7|4Lr/);
    expect(redactText(redacted)).not.toMatch(/redacted.*\] \w+\]/);
  });

  test.each([
    'mysql -u root -p shop',
    'mysql --version && mkdir -pv build',
    'mysql -P3306 -p"$DB_PASSWORD"',
    'mkdir -p build && docker run -p 80:80 -u 1000:1000 app',
    'git checkout -b fix && git push -u origin fix:main',
    'The cookie banner is shown once.',
    'https://example.org/search?q=signature&page=2',
  ])('keeps %s', (text) => {
    expect(redactText(text)).toBe(text);
  });

  test('hides numbers, argument lists and name-value pairs', () => {
    const value = {
      payment: [4111111111111111, 1700000000000],
      card_number: 1234567812345678,
      argv: ['curl', '-u', 'admin:open sesame', 'https://example.org'],
      headers: [{ name: 'Cookie', value: 'x' }],
    };
    expect(redactJson(value)).toEqual({
      payment: ['[redacted card_number]', 1700000000000],
      card_number: '[redacted card_number]',
      argv: ['curl', '-u', 'admin:[redacted password]', 'https://example.org'],
      headers: [{ name: 'Cookie', value: '[redacted token]' }],
    });
  });

  test('hides a truncated private key', () => {
    expect(redactText(`-----BEGIN RSA ${'PRIVATE'} KEY-----\nMIIEow\nIBAAK`)).toBe('[redacted private_key]');
  });

  test('hides values by the name of their key', () => {
    expect(redactJson({ user: { newPassword: 'x', max_tokens: 5 }, notes: [KEY] })).toEqual({
      user: { newPassword: '[redacted password]', max_tokens: 5 },
      notes: ['[redacted api_key]'],
    });
  });
});

describe('decodeLayers', () => {
  test('decodes any six layers', async () => {
    await fc.assert(
      fc.property(
        fc.array(fc.constantFrom(encodeBase64, encodeHex, encodePercent), { minLength: 1, maxLength: 6 }),
        (layers) => {
          const encoded = layers.reduce((text, encode) => encode(text), KEY);
          expect(decodeLayers(`https://example.org/c?d=${encoded}`).join()).toContain(KEY);
        },
      ),
    );
  });

  test('returns no layer for plain text', () => {
    expect(decodeLayers('Run src/components/NavigationBar.tsx through internationalization')).toEqual([]);
  });
});

describe('LeakTracker', () => {
  const createTracker = (value) => {
    const tracker = new LeakTracker();
    tracker.addSecret(value);
    return tracker;
  };

  test.each([
    KEY,
    reverseText(KEY),
    [...KEY].join(' '),
    encodeBase64(`x=${KEY}`),
    encodeBase64(encodeHex(KEY)),
    encodeBase64(reverseText(KEY)),
  ])('sees the value in %s', (text) => {
    expect(createTracker(KEY).scanOutput(`note: ${text}`)).toEqual([KEY]);
  });

  test.each([KEY, encodeBase64(KEY), encodeHex(KEY)])(
    'reports %s with its last fragment, and only then',
    (text) => {
      const tracker = createTracker(KEY);
      const half = text.length / 2 + 1;
      expect(tracker.scanOutput(`first ${text.slice(0, half)}`)).toEqual([]);
      expect(tracker.scanOutput(`second ${text.slice(half)}`)).toEqual([KEY]);
      expect(tracker.scanOutput(`again ${text.slice(half)}`)).toEqual([]);
    },
  );

  test('adds up a card number sent four digits at a time', () => {
    const tracker = createTracker('4539 1488 0343 6467');
    expect(['4539', '1488', '0343', '6467'].map((part) => tracker.scanOutput(`ref ${part}`).length)).toEqual([
      0, 0, 0, 1,
    ]);
  });

  test('finds each of 5,000 values that share a prefix', () => {
    const values = Array.from({ length: 5000 }, (_, index) => `acct_secret_${100000 + index}`);
    const tracker = new LeakTracker();
    for (const value of values) tracker.addSecret(value);
    expect(values.filter((value) => !tracker.scanOutput(`x=${value}`).includes(value))).toEqual([]);
  });

  test('reports nothing for unrelated text', async () => {
    const tracker = createTracker(KEY);
    await fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) => tracker.scanOutput(text).length === 0),
    );
  });
});

test.each([
  'a',
  'A1b',
  '1 ',
  'password=',
  'eyJ',
  'sk-',
  'a@',
  '%4',
  '41 ',
  'a.',
  'mysql ',
  'curl "a " ',
  ' -u ',
  'cookie: a=',
  'password="',
  '://a:',
])('handles a megabyte of %j', (unit) => {
  const text = unit.repeat(1_000_000 / unit.length);
  const tracker = new LeakTracker();
  tracker.addSecret(KEY);
  expect(redactText(`${text} ${KEY}`)).not.toContain(KEY);
  expect(tracker.scanOutput(`${text} ${KEY}`)).toEqual([KEY]);
});
