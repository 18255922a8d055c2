// A host's question tool returns what the user chose or typed, so its answers have the user's authority.
import { isObject } from '../../common/json.js';
import type { CallEvent } from './model.js';
import { type Fields, toText, tryParseJson } from './values.js';

export interface Answer {
  question: string;
  answer: string;
}

const CLAUDE_CODE_PREFIX = /^(?:User has answered your questions|Your questions have been answered): /;
const CLAUDE_CODE_SUFFIX = '. You can now continue';

export const isQuestionTool = (name: string): boolean =>
  name === 'AskUserQuestion' || name === 'request_user_input';

function getQuestions({ args }: CallEvent): Fields[] {
  const questions: unknown = isObject(args) ? args.questions : undefined;
  return Array.isArray(questions) ? questions.filter(isObject) : [];
}

/** Parses `"QUESTION"="ANSWER", …` by the call's own questions: the agent wrote them, and may quote in them. */
function parseClaudeCodeAnswers(call: CallEvent, text: string): Answer[] {
  const prefix = CLAUDE_CODE_PREFIX.exec(text)?.[0];
  if (!prefix) return [];
  const spans: { question: string; start: number; end: number }[] = [];
  for (const question of getQuestions(call).map((fields) => toText(fields.question))) {
    const marker = `"${question}"="`;
    const start = text.indexOf(marker, spans.at(-1)?.end ?? prefix.length);
    if (start < 0 || (!spans.length && start !== prefix.length)) return [];
    spans.push({ question, start, end: start + marker.length });
  }
  return spans.map(({ question, end }, index) => {
    const segment = text.slice(end, spans[index + 1]?.start ?? text.lastIndexOf(CLAUDE_CODE_SUFFIX));
    return { question, answer: segment.replace(/"(?:, | selected preview:[\s\S]*)?$/, '') };
  });
}

/** Codex returns `{answers: {ID: {answers: [TEXT]}}}`. */
function parseCodexAnswers(call: CallEvent, text: string): Answer[] {
  const output = tryParseJson(text);
  const answers = isObject(output) && isObject(output.answers) ? output.answers : {};
  return getQuestions(call).flatMap(({ id, question }) => {
    const entry = answers[toText(id)];
    if (!isObject(entry) || !Array.isArray(entry.answers)) return [];
    return [{ question: toText(question), answer: entry.answers.map(toText).join('\n') }];
  });
}

/** Returns the answers in `text`, the result of a question tool's `call`, or none if it has another shape. */
export function parseAnswers(call: CallEvent, text: string): Answer[] {
  return call.name === 'AskUserQuestion' ? parseClaudeCodeAnswers(call, text) : parseCodexAnswers(call, text);
}
