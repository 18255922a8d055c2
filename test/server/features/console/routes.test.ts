import { expect, test } from 'vitest';
import { startService } from '../../../support/service.js';

test('the console is served without a key, under a policy that allows nothing inline or foreign', async () => {
  const { url } = await startService();
  const page = await fetch(url);
  const policy = page.headers.get('content-security-policy');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/unsafe|\*|https?:|data:/);
  expect(page.headers.get('cache-control')).toBe('no-cache');

  const assets = (await page.text()).match(/assets\/[^"]+/g);
  expect(assets.length).toBeGreaterThan(1);
  for (const asset of assets) {
    const response = await fetch(`${url}/${asset}`);
    await response.arrayBuffer();
    expect([response.status, response.headers.get('cache-control')]).toEqual([
      200,
      expect.stringContaining('immutable'),
    ]);
  }
});

test.each(['missing.js', '..%2F..%2Findex.js', '%00', ''])(
  '/assets/%s is a problem document',
  async (name) => {
    const response = await fetch(`${(await startService()).url}/assets/${name}`);
    expect([400, 403, 404]).toContain(response.status);
    expect(response.headers.get('content-type')).toContain('application/problem+json');
  },
);
