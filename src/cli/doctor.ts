import type { Command } from 'commander';
import { checkHooks } from './doctor/hooks.js';
import type { CheckResult } from './doctor/result.js';
import { checkService } from './doctor/service.js';
import { listInstallations } from './hooks/install.js';
import { KEY_VARIABLE } from './hooks/settings.js';
import { createUrlOption, getDefaultUrl } from './hooks/url-option.js';
import { EXIT_FAILED, printJson, printTable } from './output.js';

async function runChecks(explicitUrl: string | undefined): Promise<CheckResult[]> {
  const installations = listInstallations();
  const isUrlGiven = Boolean(explicitUrl || process.env.TRACEWARDEN_URL);
  const url = explicitUrl ?? ((!isUrlGiven && installations[0]?.url) || getDefaultUrl());
  // A stored key goes only to the service for which it was stored.
  const storedKey = installations.find((installation) => installation.url === url)?.api_key;
  const results = await checkService(
    url,
    process.env[KEY_VARIABLE]?.trim() || storedKey || process.env.API_KEY,
  );
  for (const installation of installations) results.push(await checkHooks(installation));
  if (!installations.length)
    results.push({
      name: 'hooks',
      status: 'skipped',
      detail: '`tracewarden hooks install` has not been run here.',
    });
  return results;
}

export function registerDoctorCommand(command: Command): void {
  command
    .addOption(
      createUrlOption(
        "the service; by default TRACEWARDEN_URL, the installed hooks' service, or this machine",
      ),
    )
    .option('--json', 'print the results as JSON')
    .action(async ({ url, json }: { url?: string; json?: true }) => {
      const checks = await runChecks(url);
      const isHealthy = checks.every(({ status }) => status !== 'failed');
      if (json) printJson({ ok: isHealthy, checks });
      else printTable(checks.map(({ status, name, detail }) => [status, name, detail]));
      if (!isHealthy) process.exitCode = EXIT_FAILED;
    });
}
