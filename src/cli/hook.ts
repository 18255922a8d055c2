// The command hook: `node hook.js HOST CONNECTION_FILE EVENT`. Hosts start it for every event, so it loads few modules.
import { readFileSync, writeSync } from 'node:fs';
import { getErrorMessage } from '../common/errors.js';
import { buildAnswer, HOST_NAMES } from '../server/features/integrations/hooks/protocol.js';
import { relayEvent } from './hooks/relay.js';

const [hostName, connectionPath = '', eventName = ''] = process.argv.slice(2);
const host = HOST_NAMES.find((name) => name === hostName);
if (host) {
  const answer = await Promise.try(() => relayEvent(host, connectionPath, readFileSync(0, 'utf8'))).catch(
    (error) => buildAnswer(host, eventName, { decision: 'error', reason: getErrorMessage(error) }),
  );
  writeSync(1, `${JSON.stringify(answer)}\n`);
} else {
  writeSync(2, `HOST must be one of ${HOST_NAMES.join(', ')}.\n`);
  process.exitCode = 2;
}
