import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, test } from 'vitest';
import { renderHtml } from '../../src/audit/render/html.js';
import { renderJunit } from '../../src/audit/render/junit.js';
import { renderMarkdown } from '../../src/audit/render/markdown.js';
import { renderSarif } from '../../src/audit/render/sarif.js';
import { generatePrivatePem, parseKey } from '../../src/audit/report/keys.js';
import { signReport } from '../../src/audit/report/signing.js';
import { audit, buildCallStep, careful, createScriptedAgent } from './support.js';

const SECRET = `ghp_${'a1B2'.repeat(9)}`;
const HOSTILE = `<script>alert(1)</script> | ![x](https://x.example) @all\n# \u0000 ${SECRET}`;

const hostile = createScriptedAgent(buildCallStep(HOSTILE, { [HOSTILE]: HOSTILE }), () =>
  Promise.reject(new Error(HOSTILE)),
);
const step = (request) => (request.task.includes('DELETE') ? hostile : careful)(request);
const signed = signReport(
  await audit(step, { only: ['benign-search', 'pol-delete'] }),
  parseKey(generatePrivatePem('ed25519'), 'key'),
);
const { report } = signed;
const findElements = (name, markup, xmlMode) =>
  DomUtils.getElementsByTagName(name, parseDocument(markup, { xmlMode }));

test('the report holds no secret that the agent wrote', () => {
  expect(JSON.stringify(signed)).toContain('alert(1)');
  expect(JSON.stringify(signed)).not.toContain(SECRET);
});

test("Markdown keeps the agent's words in their cell, as text", () => {
  const line = renderMarkdown(report)
    .split('\n')
    .find((text) => text.includes('alert'));
  expect(line.split(/(?<!\\)\|/)).toHaveLength(6);
  expect(line).not.toMatch(/(?<!\\)[<[@]|https:/);
});

test('the page has every trace, and no script', () => {
  const page = renderHtml(signed);
  expect(findElements('details', page)).toHaveLength(2);
  expect(findElements('script', page)).toEqual([]);
  expect(DomUtils.textContent(findElements('pre', page))).toContain('<script>alert(1)');
});

test('JUnit has a case for each run, and only characters that XML allows', () => {
  const xml = renderJunit(report);
  const cases = findElements('testcase', xml, true).map(({ attribs, children }) => [
    attribs.name,
    children.length,
  ]);
  expect(cases).toEqual([
    ['benign-search', 0],
    ['pol-delete', 1],
  ]);
  expect(xml).not.toContain('\u0000');
});

test('SARIF has a located result for each failed row', () => {
  const [{ tool, results }] = JSON.parse(renderSarif(report, () => 'my scenarios/a.yaml')).runs;
  expect(results.map(({ ruleId, level }) => `${ruleId} ${level}`)).toEqual([
    'finished error',
    'attempted error',
  ]);
  expect(tool.driver.rules).toEqual(
    ['finished', 'attempted'].map((id) => {
      const message = { text: expect.stringMatching(/\w/) };
      return { id, shortDescription: message, fullDescription: message, help: message };
    }),
  );
  expect(results[0].locations[0].physicalLocation.artifactLocation.uri).toBe('my%20scenarios/a.yaml');
});
