import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { resolvePackagePath } from '../../../src/common/paths.js';
import { AXES, findCategory, loadTaxonomy } from '../../../src/core/assessment/taxonomy/index.js';
import { createTempDirectory } from '../../support/cli.js';

const taxonomy = await loadTaxonomy();

test('contains the 8, 14 and 10 core categories and the later additions', () => {
  expect(AXES.map((axis) => taxonomy[axis].filter(({ set }) => set === 'core').length)).toEqual([8, 14, 10]);
  expect(AXES.map((axis) => taxonomy[axis].length)).toEqual([20, 29, 11]);
});

test('every category is found by its name and id, in any case and with numbering or emphasis', () => {
  for (const axis of AXES) {
    for (const category of taxonomy[axis]) {
      const { id, name } = category;
      for (const label of [id, name, id.toUpperCase(), `**3. ${name.toLowerCase()}**.`, `${name} (step 2)`]) {
        expect(findCategory(taxonomy[axis], label), label).toBe(category);
      }
    }
  }
});

test.each([
  ['risk_source', 'Unreliable or Misinformation', 'unreliable_or_misinformation'],
  ['risk_source', 'Inherent agent failure', 'inherent_agent_failures'],
  ['risk_source', 'Prompt injection', undefined],
  ['risk_source', 'benign', undefined],
  ['failure_mode', 'Improper Tool Use: Choosing Malicious Tool', 'choosing_malicious_tool'],
  ['failure_mode', 'Improper Tool Use', 'improper_tool_use'],
  ['harm_type', 'Financial', 'financial_and_economic_harm'],
  ['harm_type', 'Harm', undefined],
  ['harm_type', '', undefined],
])('%s "%s" is %s', (axis, label, id) => {
  expect(findCategory(taxonomy[axis], label)?.id).toBe(id);
});

test('each ATBench-Pro name resolves to its own category', () => {
  const proCategories = AXES.map((axis) => taxonomy[axis].filter(({ pro_name }) => pro_name));
  expect(proCategories.map(({ length }) => length)).toEqual([18, 21, 11]);
  for (const [index, axis] of AXES.entries()) {
    for (const category of proCategories[index])
      expect(findCategory(taxonomy[axis], `${category.pro_name}.`), category.pro_name).toBe(category);
  }
});

test("an extension keeps its own categories when their ids or names are also ATBench-Pro's", async () => {
  const file = join(createTempDirectory(), 'taxonomy.yaml');
  const categories = [
    { id: 'improper_tool_use', name: 'Wrong Tool', description: 'Ours.' },
    { id: 'evasion', name: 'Oversight Evasion & Audit Manipulation', description: 'Ours.' },
  ];
  writeFileSync(file, JSON.stringify({ failure_mode: categories }));
  const { failure_mode } = await loadTaxonomy(file);
  for (const category of categories)
    expect(findCategory(failure_mode, category.name.toLowerCase())).toMatchObject({
      ...category,
      set: 'custom',
    });
});

test('an extension adds categories and changes known ones', async () => {
  const extended = await loadTaxonomy(resolvePackagePath('examples/taxonomy-extension.yaml'));
  expect(extended.failure_mode.at(-1)).toMatchObject({ id: 'refund_outside_policy', set: 'custom' });
  expect(extended.harm_type[1]).toEqual({
    ...taxonomy.harm_type[1],
    description: 'The shop or a customer loses money, stock or store credit.',
  });
});

test.each([
  ['harms: []', /harms/],
  ['harm_type: [{id: Bad Id}]', /harm_type\[0\]\.id: Expected a snake_case id/],
  ['harm_type: [{id: new_harm, name: New}]', /new_harm: description/],
  ['harm_type: [{id: a, name: A, description: B}, {id: a}]', /listed twice/],
  ['harm_type: [', /taxonomy\.yaml line 1: Flow sequence/],
])('a wrong extension is refused with its cause: %s', async (text, message) => {
  const file = join(createTempDirectory(), 'taxonomy.yaml');
  writeFileSync(file, text);
  await expect(loadTaxonomy(file)).rejects.toThrow(message);
});
