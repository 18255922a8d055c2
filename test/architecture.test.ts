import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';
import { resolvePackagePath } from '../src/common/paths.js';

// Lowest first. A directory may import only from those before it. The linter rejects cycles between files.
const LAYERS = `common core/inference core/assessment core/trajectory core/analysis
  core/judge core/policy core/monitor core/gate core/diagnosis attribution guard audit training
  server client console cli`.split(/\s+/);

const sourceDirectory = resolvePackagePath('src');

function getLayerIndex(path) {
  const name = relative(sourceDirectory, path).replaceAll(sep, '/');
  return LAYERS.findIndex((layer) => name.startsWith(`${layer}/`));
}

test('imports point down only', () => {
  const violations = readdirSync(sourceDirectory, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name) && name.includes(sep))
    .flatMap((name) => {
      const file = join(sourceDirectory, name);
      if (getLayerIndex(file) < 0) return [`${name} is in no known layer`];
      return [...readFileSync(file, 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g)]
        .filter(([, target]) => getLayerIndex(join(dirname(file), target)) > getLayerIndex(file))
        .map(([, target]) => `${name} imports ${target}`);
    });
  expect(violations).toEqual([]);
});
