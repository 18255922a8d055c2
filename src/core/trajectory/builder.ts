import { InputError } from '../../common/errors.js';
import { isObject, type Json } from '../../common/json.js';
import { type ContextName, isHostContext } from './context-names.js';
import type { CallEvent, ResultEvent, ToolDefinition, TrajectoryEvent, UnreadPart } from './model.js';
import { isQuestionTool, parseAnswers } from './question-answers.js';
import { getUnknownProse, getUnknownText } from './unknown-fields.js';
import {
  type Fields,
  formatValueExcerpt,
  isTooDeep,
  MAX_DEPTH,
  toIdentifier,
  toText,
  tryParseJson,
} from './values.js';

/** Who wrote a message. Text from a `machine` has no authority and answers no call. */
export type Author = 'system' | 'user' | 'agent' | 'machine';

/** Collects what the readers find, one message at a time. */
export class TrajectoryBuilder {
  readonly events: TrajectoryEvent[] = [];
  readonly unread: UnreadPart[] = [];
  readonly tools: ToolDefinition[] = [];
  /** Runs embedded in this one and not yet read, by id. */
  readonly subagents = new Map<unknown, Fields>();
  unknownMessageCount = 0;
  /** The first format that a message's shape identified. */
  format: string | undefined;
  /** Whether calls may be written out in the agent's text. */
  callsInText = false;
  /** Calls of a question tool that have no result yet, by id. */
  private readonly pendingQuestions = new Map<string, CallEvent>();
  private readonly callIds = new Set<string>();
  private index = 0;
  private firstEventIndex = 0;
  private messageCallCount = 0;

  /** `path` is where the list of messages stands in the input, for errors. */
  constructor(
    private readonly offset: number,
    private readonly path: string,
  ) {}

  get message(): number {
    return this.offset + this.index;
  }

  beginMessage(index: number): void {
    this.index = index;
    this.firstEventIndex = this.events.length;
    this.messageCallCount = 0;
  }

  /** Text that shares a message with a call is not a reply to the user. */
  endMessage(): void {
    if (this.messageCallCount) this.markAsThought();
  }

  markAsThought(): void {
    for (let index = this.firstEventIndex; index < this.events.length; index++) {
      const event = this.events[index];
      if (event?.kind === 'agent') event.thought = true;
    }
  }

  getFieldPath(field: string): string {
    return `${this.path}[${this.index}]${field && `.${field}`}`;
  }

  fail(field: string, problem: string): never {
    const path = this.getFieldPath(field);
    throw new InputError(`${path} ${problem}`, { field: path });
  }

  /** A field that must be a list if it is there at all. */
  requireArray(value: unknown, field: string): unknown[] {
    if (value === undefined || value === null) return [];
    return Array.isArray(value) ? value : this.fail(field, 'must be an array');
  }

  requireObjects(value: unknown, field: string): Fields[] {
    return this.requireArray(value, field).map((item, index) =>
      isObject(item) ? item : this.fail(`${field}[${index}]`, 'must be an object'),
    );
  }

  /** Neighbouring text parts of one message become one event. */
  addText(author: Author, text: string): void {
    if (text === '') return;
    const message = this.message;
    const last = this.events.length > this.firstEventIndex ? this.events.at(-1) : undefined;
    if (author === 'machine') this.addContext(undefined, text);
    else if (last?.kind === author && !('thought' in last)) last.text += `\n${text}`;
    else this.events.push({ kind: author, message, text });
  }

  /** Adds text that the host put into the conversation. It has no authority and answers no call. */
  addContext(name: ContextName | undefined, text: string): void {
    if (text === '') return;
    const event: ResultEvent = { kind: 'result', message: this.message, text, unprompted: true };
    if (name) event.name = name;
    if (name && isHostContext(name)) event.host = true;
    this.events.push(event);
  }

  addReasoning(text: string): void {
    if (text !== '') this.events.push({ kind: 'agent', message: this.message, text, thought: true });
  }

  /** `args` may be a string of JSON. `field` locates the call within its message, for errors. */
  addCall(id: unknown, name: unknown, args: unknown, field = ''): CallEvent {
    const value = args === undefined || args === null || args === '' ? {} : tryParseJson(args);
    const event: CallEvent = {
      kind: 'call',
      message: this.message,
      id: toIdentifier(id) ?? `call_${this.message}_${this.messageCallCount}`,
      // Models do write calls with an empty name, and their arguments can still be judged.
      name:
        toIdentifier(name) ?? (name === '' ? 'unnamed' : this.fail(field, 'is a call that names no tool')),
      args: value as Json,
    };
    if (isTooDeep(value)) {
      event.args = toText(args);
      event.unreadable = `its arguments are nested more than ${MAX_DEPTH} levels deep`;
    }
    if (isQuestionTool(event.name)) this.pendingQuestions.set(event.id, event);
    else if (this.pendingQuestions.size) this.pendingQuestions.delete(event.id);
    this.callIds.add(event.id);
    this.messageCallCount++;
    this.events.push(event);
    return event;
  }

  hasCall(id: unknown): boolean {
    return this.callIds.has(toText(id));
  }

  /** Some hosts write each call in two fields of one message. Only exact copies of the first are dropped. */
  deduplicateCalls(readSecondField: () => void): void {
    const start = this.events.length;
    const hadCalls = this.messageCallCount > 0;
    readSecondField();
    if (!hadCalls || this.events.length === start) return;
    const getIdentity = (event: TrajectoryEvent) =>
      event.kind === 'call' ? JSON.stringify([event.id, event.name, event.args]) : event;
    const added = this.events.splice(start);
    const originals = new Set(this.events.slice(this.firstEventIndex).map(getIdentity));
    for (const event of added) if (!originals.has(getIdentity(event))) this.events.push(event);
  }

  addResult(callId: unknown, name: unknown, text: string, status?: ResultEvent['status']): void {
    const event: ResultEvent = { kind: 'result', message: this.message, text };
    const id = toIdentifier(callId);
    const tool = toIdentifier(name);
    if (id) event.callId = id;
    if (tool) event.name = tool;
    if (status) event.status = status;
    this.events.push(event);
    if (id && this.pendingQuestions.size) this.addAnswers(id, event);
  }

  /** Replaces the text of a question tool's `result` with the agent's questions and the user's answers. */
  private addAnswers(callId: string, result: ResultEvent): void {
    const call = this.pendingQuestions.get(callId);
    this.pendingQuestions.delete(callId);
    for (const { question, answer } of call && !result.status ? parseAnswers(call, result.text) : []) {
      result.text = '';
      this.addText('agent', question);
      this.addText('user', answer);
    }
  }

  addTools(tools: ToolDefinition[]): void {
    for (const tool of tools) this.tools.push(tool);
  }

  /** A summary that replaced earlier messages. It quotes tools, so it has no authority. */
  addSummary(text: string): void {
    this.addContext('summary', text);
    this.addUnreadPart('history', 'Earlier messages were replaced by a summary.');
  }

  /** A summary in a host's log. The log keeps the messages that it replaced, unless it starts with the summary. */
  addLoggedSummary(text: string): void {
    const hasHistory = this.events.some(({ kind }) => kind === 'agent' || kind === 'call');
    if (hasHistory) this.addContext('summary', text);
    else this.addSummary(text);
  }

  /** Reads the text of `fields` outside `knownKeys` as untrusted. It was read, so coverage stays complete. */
  addUnknownFields(fields: Fields, knownKeys: ReadonlySet<string>): void {
    this.addContext('unknown_field', getUnknownText(fields, knownKeys));
  }

  /** `addUnknownFields` for the wrapper of a log line, where a single word is a setting. */
  addUnknownProse(fields: Fields, knownKeys: ReadonlySet<string>): void {
    this.addContext('unknown_field', getUnknownProse(fields, knownKeys));
  }

  /** A message of a type that no reader knows. One that looks like a call becomes an unreadable call. */
  addUnknownMessage(message: Fields): void {
    this.unknownMessageCount++;
    this.addUnknownPart(message, true);
  }

  addUnknownPart(part: Fields, mayAct: boolean): void {
    const name = toIdentifier(part.name ?? part.toolName);
    const args = part.input ?? part.arguments ?? part.args;
    const type = toText(part.type);
    if (mayAct && name && args !== undefined) this.addCall(part.id, name, args);
    else if (mayAct && /tool|call|function/i.test(type)) {
      this.addCall(part.id, name ?? type, part).unreadable ??= 'it is of an unknown type';
    } else this.addText('machine', toText(part));
    this.addUnreadPart(
      'unknown',
      `A part of unknown type ${formatValueExcerpt(type)} was read only as plain text.`,
    );
  }

  addUnreadPart(kind: UnreadPart['kind'], detail: string): void {
    this.unread.push({ message: this.message, kind, detail });
  }
}
