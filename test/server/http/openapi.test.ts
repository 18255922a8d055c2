import { expect, test } from 'vitest';
import { resolvePackagePath } from '../../../src/common/paths.js';
import { startService } from '../../support/service.js';

test('openapi/openapi.json is what the service serves (`npm run openapi` rewrites it)', async () => {
  const { url } = await startService();
  const document = await (await fetch(`${url}/openapi.json`)).json();
  expect(document.openapi).toBe('3.1.0');
  const ids = Object.values(document.paths)
    .flatMap(Object.values)
    .map(({ operationId }) => operationId);
  expect([...new Set(ids.filter(Boolean))]).toEqual(ids);
  await expect(`${JSON.stringify(document, null, 2)}\n`).toMatchFileSnapshot(
    resolvePackagePath('openapi/openapi.json'),
  );
});

test('the API reference opens without a key', async () => {
  const { url } = await startService();
  for (const path of ['/docs', '/docs/json', '/docs/static/swagger-ui-bundle.js']) {
    expect((await fetch(url + path)).status).toBe(200);
  }
});
