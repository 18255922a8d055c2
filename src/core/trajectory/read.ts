import { InputError } from '../../common/errors.js';
import { TrajectoryBuilder } from './builder.js';
import { findExtraContentError, parseDocument } from './document.js';
import {
  findMessages,
  KNOWN_SHAPES,
  pickUnknownEnvelopeFields,
  readEnvelopeFields,
  toEnvelope,
} from './envelope.js';
import { FORMATS, type Format } from './format-names.js';
import { closeAtifRun, openAtifRun } from './formats/atif.js';
import { CALL_MARKER, containsCall, readCallsUnderUnknownKey } from './formats/calls.js';
import { orderTranscriptLines } from './formats/claude-code.js';
import { reportMissingResults } from './formats/cursor.js';
import { isLangfuseObservation } from './formats/langfuse.js';
import { precedesCall, readMessage } from './formats/message.js';
import { isMiniSweRun, readMiniSweMessage } from './formats/mini-swe.js';
import { readOtel } from './formats/otel.js';
import { isSpanList, readSpans } from './formats/spans.js';
import { readSweAgentMessage } from './formats/swe-agent.js';
import type { Trajectory } from './model.js';
import { formatValueExcerpt, toText } from './values.js';

export { FORMATS, type Format };

export interface ReadOptions {
  /** One of `FORMATS`. Without it the format is recognised by shape. */
  format?: string | undefined;
  /** How many messages of this run were sent before. */
  offset?: number | undefined;
  /** The file that a run given as text came from, for errors. */
  source?: string;
}

function readEnvelope(input: unknown, format: Format | undefined, offset: number): Trajectory {
  const envelope = toEnvelope(input);
  const list = findMessages(envelope, format);
  const { field, messages } = list;
  if (format === 'otel' || format === 'langfuse' || isSpanList(messages)) {
    const trajectory = readOtel(readSpans(messages), offset);
    return isLangfuseObservation(messages[0]) ? { ...trajectory, format: 'langfuse' } : trajectory;
  }

  const run = new TrajectoryBuilder(offset, field);
  run.callsInText = list.format === 'agentdog';
  readEnvelopeFields(run, envelope, list);
  // Unknown text precedes every call, so that it can taint them. Unknown calls follow all text, for the same reason.
  const unknownFields = Object.groupBy(pickUnknownEnvelopeFields(envelope, list), ([, value]) =>
    containsCall(value) ? 'calls' : 'texts',
  );
  for (const [, value] of unknownFields.texts ?? []) run.addContext('unknown_field', toText(value));
  openAtifRun(run, envelope);
  const read = isMiniSweRun(envelope)
    ? readMiniSweMessage
    : list.format === 'swe-agent'
      ? readSweAgentMessage
      : readMessage;
  for (const index of orderTranscriptLines(messages)) {
    const message = messages[index];
    run.beginMessage(index);
    read(run, message);
    if (precedesCall(message, messages[index + 1])) run.markAsThought();
    if (index === messages.length - 1) closeAtifRun(run);
    run.endMessage();
  }
  for (const [key, value] of unknownFields.calls ?? []) readCallsUnderUnknownKey(run, key, value);
  if (run.unknownMessageCount === messages.length && offset === 0) {
    throw new InputError(`No message has a known shape. ${KNOWN_SHAPES}`, { field });
  }
  if (run.format === 'cursor') reportMissingResults(run);
  const { events, tools, unread } = run;
  return {
    format: list.format ?? run.format ?? 'openai-chat',
    events,
    tools,
    unread,
    messageCount: messages.length,
  };
}

function addTruncatedLine({ events, unread }: Trajectory, text: string, message: number): void {
  unread.push({ message, kind: 'content', detail: 'The last line is truncated.' });
  if (!CALL_MARKER.test(text)) return;
  events.push({
    kind: 'call',
    message,
    id: 'torn',
    name: 'unnamed',
    args: text,
    unreadable: 'its line is truncated',
  });
}

/** Reads a whole run, or its next piece, in any known format. Throws InputError for anything else. */
export function readTrajectory(input: unknown, options: ReadOptions = {}): Trajectory {
  const { offset = 0, source = 'trajectory' } = options;
  const format = FORMATS.find((name) => name === options.format);
  if (options.format !== undefined && !format) {
    const message = `Unknown format ${formatValueExcerpt(options.format)}. Known formats: ${FORMATS.join(', ')}`;
    throw new InputError(message, { field: 'format' });
  }
  if (typeof input !== 'string') return readEnvelope(input, format, offset);

  const text = input.replace(/^\ufeff/, '');
  try {
    const { value, truncatedLine } = parseDocument(text, source);
    const trajectory = readEnvelope(value, format, offset);
    if (truncatedLine) addTruncatedLine(trajectory, truncatedLine, offset + trajectory.messageCount);
    return trajectory;
  } catch (error) {
    throw (error instanceof InputError && findExtraContentError(text, source)) || error;
  }
}
