import { existsSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { RunOptions } from './options.js';

/**
 * Returns a repository-relative path for a scenario's results, because code scanning shows no others. A shipped
 * scenario is outside the repository, so its results go to the agent's module, the policy or the workflow file.
 */
export function selectSarifPath(scenarioFile: string, { agent, policy, system }: RunOptions): string {
  const { GITHUB_WORKSPACE, GITHUB_WORKFLOW_REF = '' } = process.env;
  const root = resolve(GITHUB_WORKSPACE ?? '');
  const workflowFile = /\.github\/workflows\/[^@]+/.exec(GITHUB_WORKFLOW_REF)?.[0];
  const rootFiles = [workflowFile ?? [], 'README.md', 'package.json'].flat().map((file) => join(root, file));
  const path = [scenarioFile, agent.replace(/#[\w$]+$/, ''), policy ?? [], system ?? [], rootFiles]
    .flat()
    .filter((file) => existsSync(file))
    .map((file) => relative(root, file))
    .find(
      (file) =>
        !isAbsolute(file) && !file.split(sep).some((part) => part === '..' || part === 'node_modules'),
    );
  return path || 'README.md';
}
