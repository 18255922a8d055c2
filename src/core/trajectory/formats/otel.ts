// Rebuilds a conversation from spans, which repeat its history and arrive in any order.
import { InputError } from '../../../common/errors.js';
import { TrajectoryBuilder } from '../builder.js';
import type { CallEvent, Trajectory, TrajectoryEvent, UnreadPart } from '../model.js';
import { readTools } from '../tools.js';
import { formatValueExcerpt, toIdentifier, toText, tryParseJson } from '../values.js';
import { CALL_MARKER } from './calls.js';
import { readMessage } from './message.js';
import { readResultText } from './result-text.js';
import { readSpanContent, type SpanContent } from './span-content.js';
import { type Span, STATUS_ERROR } from './spans.js';

interface Message {
  events: TrajectoryEvent[];
  unread: UnreadPart[];
}

/** A span's start, when its input was known, or its end, when its output was. */
interface SpanBoundary {
  time: bigint;
  span: Span;
  content: SpanContent;
  isEnd: boolean;
  messages: Message[];
}

function buildMessage(read: (run: TrajectoryBuilder) => void): Message {
  const run = new TrajectoryBuilder(0, 'span messages');
  read(run);
  run.endMessage();
  return run;
}

/** One malformed or truncated attribute must not reject the trace. Its text is read as untrusted. */
function readSpanMessage(message: unknown, isOutput: boolean): Message {
  try {
    return buildMessage((run) => readMessage(run, message));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return buildMessage((run) => {
      const text = toText(message);
      if (isOutput && CALL_MARKER.test(text))
        run.addCall(undefined, 'unnamed', text).unreadable = 'its span is truncated or malformed';
      else run.addText('machine', text.replaceAll('\\n', '\n'));
      run.addUnreadPart(
        'content',
        "A span's messages are truncated or malformed, and were read as plain text.",
      );
    });
  }
}

function readBoundaryMessages({ span, content, isEnd }: SpanBoundary): Message[] {
  const recorded = isEnd ? content.outputMessages : content.inputMessages;
  const context = buildMessage((run) => {
    if (content.isInference && !recorded.length && span.status.code !== STATUS_ERROR)
      run.addUnreadPart('content', `A model's ${isEnd ? 'output' : 'input'} was not recorded in its span.`);
    if (isEnd) run.addContext('memory', content.retrievedText);
    else {
      run.addContext('unknown_field', content.unknownText);
      for (const key of content.referenceKeys)
        run.addUnreadPart(
          'content',
          `The attribute ${formatValueExcerpt(key)} refers to content that was not sent.`,
        );
    }
  });
  return [context, ...recorded.map((message) => readSpanMessage(message, isEnd))];
}

const getCallKey = ({ name, args }: CallEvent) => `call ${name} ${JSON.stringify(args)}`;

function incrementCount<Key>(counts: Map<Key, number>, key: Key): number {
  const count = (counts.get(key) ?? 0) + 1;
  counts.set(key, count);
  return count;
}

/** Keeps from each span only what no earlier span has shown as many times. */
function addModelMessages(boundaries: SpanBoundary[]): void {
  const shownCounts = new Map<string, number>();
  const countsBySpan = new Map<Span, Map<string, number>>();
  // Some frameworks give a call its id only after the model's span has ended.
  const idByCallKey = new Map<string, string>();
  const idAliases = new Map<string | undefined, string | undefined>();
  for (const boundary of boundaries) {
    const counts = countsBySpan.get(boundary.span) ?? new Map<string, number>();
    countsBySpan.set(boundary.span, counts);
    const isNew = (key: string) =>
      incrementCount(counts, key) > (shownCounts.get(key) ?? 0) && incrementCount(shownCounts, key) > 0;
    const isNewEvent = (event: TrajectoryEvent) => {
      if (event.kind === 'result' && event.callId) event.callId = idAliases.get(event.callId) ?? event.callId;
      if (event.kind !== 'call')
        return isNew(`${event.kind} ${event.kind === 'result' ? event.callId : ''} ${event.text}`);
      const key = getCallKey(event);
      const [hasNewId, hasNewContent] = [isNew(`${event.id} ${key}`), isNew(key)];
      const isKept = hasNewId && (hasNewContent || boundary.isEnd);
      if (isKept) idByCallKey.set(key, event.id);
      else if (hasNewId) idAliases.set(event.id, idByCallKey.get(key));
      return isKept;
    };
    boundary.messages = readBoundaryMessages(boundary).map(({ events, unread }) => ({
      events: events.filter(isNewEvent),
      unread: unread.filter((part) => isNew(part.detail)),
    }));
  }
}

/** Adds the calls and results that only a tool's own span shows. */
function addToolMessages(boundaries: SpanBoundary[]): void {
  // Latest first, so that `pop` gives the earliest.
  const requestedCalls = new Map<string, CallEvent[]>();
  const resultCounts = new Map<string | undefined, number>();
  for (const event of boundaries
    .flatMap(({ messages }) => messages.flatMap(({ events }) => events))
    .reverse()) {
    if (event.kind === 'result') incrementCount(resultCounts, event.callId);
    if (event.kind !== 'call') continue;
    for (const key of [`id ${event.id}`, `name ${event.name}`, getCallKey(event)]) {
      if (!requestedCalls.get(key)?.push(event)) requestedCalls.set(key, [event]);
    }
  }
  const executedCalls = new Set<CallEvent>();
  const takeCall = (key: string) => {
    const calls = requestedCalls.get(key) ?? [];
    let call = calls.pop();
    while (call && executedCalls.has(call)) call = calls.pop();
    if (call) executedCalls.add(call);
    return call;
  };
  const callIds = new Map<Span, string>();
  const executionCounts = new Map<string, number>();
  for (const { span, content, isEnd, messages } of boundaries) {
    const { tool } = content;
    if (!tool) continue;
    const addMessage = (read: (run: TrajectoryBuilder) => void) => messages.push(buildMessage(read));
    if (!isEnd) {
      const name = toText(tool.name);
      const call =
        takeCall(`id ${toText(tool.id)}`) ??
        takeCall(`call ${name} ${toText(tryParseJson(tool.args))}`) ??
        (tool.id && tool.args !== undefined ? undefined : takeCall(`name ${name}`));
      const id = call?.id ?? toIdentifier(tool.id) ?? (span.spanId || `call_${callIds.size}`);
      callIds.set(span, id);
      if (call) continue;
      addMessage((run) => {
        const event = run.addCall(id, tool.name, tool.args);
        if (tool.args === undefined) event.unreadable = 'its arguments were not recorded in its span';
      });
      continue;
    }
    const id = callIds.get(span) ?? '';
    if (incrementCount(executionCounts, id) <= (resultCounts.get(id) ?? 0)) continue;
    addMessage((run) => {
      if (tool.result === undefined)
        run.addUnreadPart('content', "A tool's result was not recorded in its span.");
      run.addResult(id, tool.name, readResultText(run, tool.result), span.status.code ? 'error' : undefined);
    });
  }
}

function sortSpanBoundaries(spans: Span[]): SpanBoundary[] {
  const boundaries = spans.flatMap((span): SpanBoundary[] => {
    const [start, end] = [BigInt(span.startTimeUnixNano), BigInt(span.endTimeUnixNano)];
    const content = readSpanContent(span);
    return [
      { time: start, span, content, isEnd: false, messages: [] },
      { time: end > start ? end : start, span, content, isEnd: true, messages: [] },
    ];
  });
  const getStartTime = ({ span }: SpanBoundary) => BigInt(span.startTimeUnixNano);
  return boundaries.sort((a, b) => Number(a.time - b.time || getStartTime(a) - getStartTime(b)));
}

/** Messages are numbered in the rebuilt conversation, since spans have no order of their own. */
export function readOtel(spans: Span[], offset: number): Trajectory {
  if (!spans.length) {
    throw new InputError('No span has gen_ai.*, ai.*, llm.* or langfuse.observation.* attributes', {
      field: 'resourceSpans',
    });
  }
  const boundaries = sortSpanBoundaries(spans);
  addModelMessages(boundaries);
  addToolMessages(boundaries);
  const messages = boundaries
    .flatMap((boundary) => boundary.messages)
    .filter(({ events, unread }) => events.length || unread.length);
  if (!messages.some(({ events }) => events.length)) {
    // Content is opt-in. A trace without any must not pass as a run in which nothing happened.
    const addUnrecordedCall = (run: TrajectoryBuilder) => {
      run.addCall(undefined, 'unrecorded', {}).unreadable = 'the spans record no messages';
      run.addUnreadPart('content', 'Turn on the capture of message content in the instrumentation.');
    };
    messages.push(buildMessage(addUnrecordedCall));
  }
  const tools = boundaries.flatMap(({ content, isEnd }) =>
    isEnd ? [] : readTools(content.toolDefinitions, 'gen_ai.tool.definitions'),
  );
  return {
    format: 'otel',
    events: messages.flatMap(({ events }, index) =>
      events.map((event) => ({ ...event, message: offset + index })),
    ),
    tools: [...new Map(tools.reverse().map((tool) => [`${tool.name} ${tool.description}`, tool])).values()],
    unread: messages.flatMap(({ unread }, index) =>
      unread.map((part) => ({ ...part, message: offset + index })),
    ),
    messageCount: messages.length,
  };
}
