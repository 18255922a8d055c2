// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the file format has its own ${NAME} syntax.
import { expect, test } from 'vitest';
import { readServerConfigs } from '../../../src/client/mcp/config.js';
import { writeTempFile } from './support.js';

const readConfig = (text) =>
  readServerConfigs(writeTempFile('mcp.json', text), { TOKEN: 't', KEY: 'secret' }, ['secret']);

test("it reads a host's file, with a BOM, comments, variables and disabled servers", async () => {
  const text = `\ufeff{\r\n// Servers\r\n"servers": {
    "my files": {"command": "node", "args": ["\${ROOT:-/srv}", 8080], "env": {"A": "\${env:TOKEN}"}, "autoApprove": []},
    "off": {"command": "\${UNSET}", "disabled": true},
    "web": {"serverUrl": "https://a.example/mcp", "headers": {"Authorization": "Bearer \${TOKEN}"},},
  }}`;
  expect(await readConfig(text)).toEqual([
    { name: 'my_files', command: 'node', args: ['/srv', '8080'], env: { A: 't' } },
    { name: 'web', url: 'https://a.example/mcp', headers: { Authorization: 'Bearer t' }, usesSse: false },
  ]);
});

test.each([
  ['{"a": {"command": "x"},\n"a": {"command": "y"}}', 'line 2: the key "a" is repeated'],
  ['{"a": {"command": "x"}, "a_": {"command": "y"}}', 'also has the prefix a'],
  ['{"a": {"command": "x" "args": []}}', 'not valid JSON'],
  ['{"a": {}}', 'needs command or url'],
  ['{"a": {"command": "x", "Args": []}}', 'Args'],
  ['{"a": {"command": "x", "excludeTools": ["rm"]}}', 'excludeTools'],
  ['{"a": {"url": "file:///x"}}', 'http or https'],
  ['{"a": {"command": "x", "env": {"A": "${UNSET}"}}}', 'UNSET is not set'],
  ['{"a": {"url": "https://a.example", "headers": {"A": "Bearer ${KEY}"}}}', 'Tracewarden key'],
  ['{}', '0 servers'],
  ['[]', 'must be an object'],
])('it refuses %s', async (servers, expectedMessage) => {
  await expect(readConfig(`{"mcpServers": ${servers}}`)).rejects.toThrow(expectedMessage);
});
