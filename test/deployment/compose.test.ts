import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { resolvePackagePath } from '../../src/common/paths.js';
import { SETTING_NAMES } from '../../src/server/config.js';

const readProjectFile = (name) => readFileSync(resolvePackagePath(name), 'utf8');
const { services } = parse(readProjectFile('docker-compose.yml'), { merge: true });

test('every image is pinned to one release', () => {
  const images = [
    ...Object.values(services).flatMap(({ image }) => image ?? []),
    ...readProjectFile('Dockerfile').match(/(?<=^FROM )\S+/gm),
  ];
  expect(images.filter((image) => !/:(v?\d+\.\d+|server-b\d+)/.test(image))).toEqual([]);
});

test('Compose passes only settings that the service reads', () => {
  expect(Object.keys(services.api.environment).filter((name) => !SETTING_NAMES.includes(name))).toEqual([]);
});
