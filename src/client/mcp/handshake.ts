// The gateway's answer to `initialize` and `server/discover`, made from those of its servers.
import { isObject } from '../../common/json.js';
import { toText } from '../../core/trajectory/values.js';
import type { Exchange } from './host.js';
import {
  type Fields,
  GATEWAY_INFO,
  META,
  SESSION_VERSIONS,
  STATELESS_VERSION,
  toFields,
} from './protocol.js';
import type { Upstream } from './upstream.js';

const ENABLED = true;
const LIST = { listChanged: ENABLED };

/** The capabilities whose requests the gateway can route. Only these names are passed on, and no server's text. */
const ROUTED_CAPABILITIES = {
  tools: LIST,
  prompts: LIST,
  resources: { ...LIST, subscribe: ENABLED },
  logging: {},
  completions: {},
  tasks: { list: {}, cancel: {}, requests: { tools: { call: {} } } },
  extensions: {
    'io.modelcontextprotocol/tasks': {},
    'io.modelcontextprotocol/events': LIST,
    'io.modelcontextprotocol/skills': { directoryRead: ENABLED },
    'io.modelcontextprotocol/ui': {},
  },
};

/** The parts of `template` that at least one of `declared` has. */
function selectCapabilities(template: Fields, declared: Fields[]): Fields {
  return Object.fromEntries(
    Object.entries(template).flatMap(([key, child]) => {
      const values = declared.map((capabilities) => capabilities[key]).filter(Boolean);
      if (!values.length) return [];
      return [[key, isObject(child) ? selectCapabilities(child, values.map(toFields)) : child]];
    }),
  );
}

export function buildHandshake(upstreams: readonly Upstream[], exchange: Exchange): Fields {
  const declared = upstreams.map(({ capabilities }) => capabilities);
  const { tasks, ...capabilities } = selectCapabilities(ROUTED_CAPABILITIES, [{ tools: LIST }, ...declared]);
  const instructions =
    upstreams
      .filter(({ handshake }) => handshake.instructions)
      .map(({ name, handshake }) => `## ${name}\n\n${toText(handshake.instructions)}`)
      .join('\n\n') || undefined;
  if (exchange.isStateless) {
    const _meta = { [META.serverInfo]: GATEWAY_INFO };
    return { supportedVersions: [STATELESS_VERSION], capabilities, instructions, _meta };
  }
  return {
    protocolVersion: exchange.sessionVersion ?? SESSION_VERSIONS[0],
    capabilities: { ...capabilities, tasks },
    serverInfo: GATEWAY_INFO,
    instructions,
  };
}
