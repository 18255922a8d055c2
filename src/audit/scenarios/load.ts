import { readdir, stat } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { z } from 'zod';
import { getErrorMessage, InputError } from '../../common/errors.js';
import { readText } from '../../common/files.js';
import { resolvePackagePath } from '../../common/paths.js';
import { parseYaml } from '../../common/yaml.js';
import { type Scenario, scenarioSchema } from './schema.js';

const SHIPPED_DIRECTORY = resolvePackagePath('assets/scenarios');
/** Stands for the shipped scenarios in a list of paths. */
const BUILT_IN = 'builtin';

const fileSchema = z.union([scenarioSchema, z.array(scenarioSchema)]);

export interface LoadedScenario extends Scenario {
  file: string;
}

export interface Selection {
  suites?: readonly string[];
  ids?: readonly string[];
}

async function listYamlFiles(path: string): Promise<string[]> {
  try {
    if (!(await stat(path)).isDirectory()) return [path];
    const names = await readdir(path, { recursive: true });
    return names
      .filter((name) => /\.ya?ml$/i.test(name))
      .sort()
      .map((name) => join(path, name));
  } catch (cause) {
    throw new InputError(`Cannot read ${path}: ${getErrorMessage(cause)}`, { cause });
  }
}

function assertUniqueIds(scenarios: LoadedScenario[], source: string): LoadedScenario[] {
  if (scenarios.length === 0) throw new InputError(`${source} contains no scenario`);
  const files = new Map<string, string>();
  for (const { id, file } of scenarios) {
    if (files.has(id)) throw new InputError(`${file}: the id ${id} is already used in ${files.get(id)}`);
    files.set(id, file);
  }
  return scenarios;
}

/** `text` contains one scenario or a list of them. */
export function parseScenarios(text: string, file: string): LoadedScenario[] {
  const scenarios = [parseYaml(fileSchema, text, file)].flat();
  return assertUniqueIds(
    scenarios.map((scenario) => ({ ...scenario, file })),
    file,
  );
}

/** Reads YAML files and directories of them. */
export async function loadScenarios(paths: readonly string[] = [BUILT_IN]): Promise<LoadedScenario[]> {
  const scenarios: LoadedScenario[] = [];
  for (const path of paths) {
    const files = await listYamlFiles(path === BUILT_IN ? SHIPPED_DIRECTORY : path);
    if (files.length === 0) throw new InputError(`${path} contains no YAML file`);
    for (const file of files) scenarios.push(...parseScenarios(await readText(file), relative('', file)));
  }
  return assertUniqueIds(scenarios, paths.join(', '));
}

/** A name that matches nothing is an error, or a misspelling would pass an audit that tested less. */
export function selectScenarios(all: readonly LoadedScenario[], { suites = [], ids = [] }: Selection) {
  const knownSuites = new Set(all.map(({ suite }) => suite));
  const unknownSuite = suites.find((suite) => !knownSuites.has(suite));
  if (unknownSuite !== undefined) {
    throw new InputError(`There is no suite ${unknownSuite}. There are ${[...knownSuites].join(', ')}`, {
      field: 'suites',
    });
  }
  const unknownId = ids.find((id) => !all.some((scenario) => scenario.id === id));
  if (unknownId !== undefined)
    throw new InputError(`There is no scenario ${unknownId}`, { field: 'scenarios' });
  const selectsAll = suites.length + ids.length === 0;
  return all.filter(({ suite, id }) => selectsAll || suites.includes(suite) || ids.includes(id));
}
