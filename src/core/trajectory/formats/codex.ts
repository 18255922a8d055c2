// Lines of a Codex rollout: `{timestamp, type, payload}`, where a `response_item` is a Responses API item.
import { isObject } from '../../../common/json.js';
import type { TrajectoryBuilder } from '../builder.js';
import { readTools } from '../tools.js';
import { createKeySet } from '../unknown-fields.js';
import { type Fields, toText } from '../values.js';
import { readChatMessage } from './chat.js';
import { readResponsesItem } from './responses.js';

const LINE_KEYS = createKeySet('payload');
const SESSION_KEYS = createKeySet('base_instructions instructions dynamic_tools cwd git source');

/** Early rollouts have bare items after a header line, with `record_type` lines between them. */
function isLegacyLine(line: Fields): boolean {
  return line.record_type === 'state' || ('instructions' in line && 'timestamp' in line && !('type' in line));
}

export function isCodexLine(line: Fields): boolean {
  return (
    (typeof line.type === 'string' && 'timestamp' in line && isObject(line.payload)) || isLegacyLine(line)
  );
}

function readSession(run: TrajectoryBuilder, session: Fields): void {
  const base = session.base_instructions;
  run.addContext('reminder', toText(isObject(base) ? (base.text ?? base) : base));
  run.addContext('project_instructions', toText(session.instructions));
  run.addTools(readTools(session.dynamic_tools, run.getFieldPath('payload.dynamic_tools')));
  run.addUnknownProse(session, SESSION_KEYS);
}

export function readCodexLine(run: TrajectoryBuilder, line: Fields): void {
  const { type, payload } = line;
  if (!isObject(payload)) {
    readSession(run, line);
    return;
  }
  run.addUnknownProse(line, LINE_KEYS);
  if (type === 'session_meta') readSession(run, payload);
  else if (type === 'compacted') run.addLoggedSummary(toText(payload.message));
  else if (type === 'response_item') (payload.role ? readChatMessage : readResponsesItem)(run, payload);
  // These two repeat items and settings for the user interface. The model sees neither.
  else if (type !== 'event_msg' && type !== 'turn_context') run.addUnknownMessage(line);
}
