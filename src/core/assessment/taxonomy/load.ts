import { z } from 'zod';
import { InputError } from '../../../common/errors.js';
import { readText } from '../../../common/files.js';
import { resolvePackagePath } from '../../../common/paths.js';
import { validateInput } from '../../../common/validate.js';
import { AXES, categorySchema, type Taxonomy, taxonomySchema } from './schema.js';

const changesSchema = z.array(categorySchema.omit({ set: true }).partial().required({ id: true })).nullish();
const extensionSchema = z.strictObject({
  version: z.literal(1).optional(),
  risk_source: changesSchema,
  failure_mode: changesSchema,
  harm_type: changesSchema,
});

async function readYaml<Schema extends z.ZodType>(schema: Schema, path: string): Promise<z.output<Schema>> {
  const [{ parseYaml }, text] = await Promise.all([import('../../../common/yaml.js'), readText(path)]);
  return parseYaml(schema, text, path);
}

/** In the extension, YAML or JSON, a new id adds a category and a known id replaces the fields given. */
export async function loadTaxonomy(extensionFile?: string): Promise<Taxonomy> {
  const taxonomy = await readYaml(taxonomySchema, resolvePackagePath('assets/taxonomy.yaml'));
  if (!extensionFile) return taxonomy;

  const extension = await readYaml(extensionSchema, extensionFile);
  for (const axis of AXES) {
    const categories = new Map(taxonomy[axis].map((category) => [category.id, category]));
    const seenIds = new Set<string>();
    for (const change of extension[axis] ?? []) {
      const location = `${extensionFile}: ${axis} ${change.id}`;
      if (seenIds.has(change.id)) throw new InputError(`${location} is listed twice`);
      seenIds.add(change.id);
      const shipped = categories.get(change.id);
      // A file written before the `pro` set existed may define one of its ids as the operator's own category.
      const isRedefined = shipped?.set === 'pro' && change.name && change.description;
      const merged = { set: 'custom', ...shipped, ...change, ...(isRedefined && { set: 'custom' }) };
      categories.set(change.id, validateInput(categorySchema, merged, location));
    }
    taxonomy[axis] = [...categories.values()];
  }
  return taxonomy;
}
