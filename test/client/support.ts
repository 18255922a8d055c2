import { Tracewarden } from '../../src/client/index.js';
import { resolvePackagePath } from '../../src/common/paths.js';
import { startService } from '../support/service.js';

export async function startClient() {
  const api = await startService({ POLICY_FILE: resolvePackagePath('test/client/policy.yaml') });
  const listStoredRuns = async () => {
    const found = [];
    for await (const { trajectory } of api.service.runs.records.iterateTrajectories('default')) {
      found.unshift(
        trajectory.events.map(
          (event) => `${event.thought ? 'thought' : event.kind} ${event.id ?? event.status ?? event.text}`,
        ),
      );
    }
    return found;
  };
  return { api, client: new Tracewarden({ url: api.url, apiKey: api.key }), listStoredRuns };
}
