import { program } from 'commander';
import { createIntegerParser, printError, printTable } from '../../src/cli/output.js';
import { STORE_CONFIGURATIONS } from '../support/environment.js';
import { runChaos } from './chaos.js';

program
  .name('npm run chaos --')
  .description(
    'Breaks a local cluster under load, and checks that nothing is lost. Needs Linux, Redis and PostgreSQL.',
  )
  .option('--jobs <n>', 'diagnoses on each back end', createIntegerParser(100), 10_000)
  .action(async (options) => {
    const rows = [
      [
        'Back end',
        'Jobs',
        'Failed, then retried',
        'Hijacks denied',
        'Requests refused',
        'Webhooks',
        'Repeated',
      ],
    ];
    for (const backEnd of STORE_CONFIGURATIONS) {
      const { jobs, failed, hijacks, refusals, webhooks, repeats } = await runChaos(
        backEnd,
        options.jobs,
        (fault) => printError(`${backEnd}: ${fault}`),
      );
      rows.push([backEnd, ...[jobs, failed, hijacks, refusals, webhooks, repeats].map(String)]);
    }
    printTable(rows);
  });

await program.parseAsync();
