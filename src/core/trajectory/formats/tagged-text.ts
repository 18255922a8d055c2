// The flat text that AgentDoG's prompts and its online guardrail use: blocks that open with a tag.
import type { Fields } from '../values.js';

const TAG = new RegExp(
  [
    String.raw`^\[(USER|ASSISTANT|AGENT|THOUGHT|THINKING|ACTION|ENVIRONMENT|TOOL_CALL|TOOL_RESULT)(?:: ([^\]\n]{1,128}))?\]:?`,
    String.raw`^\[[^\]\n]{0,40}\] (USER|ASSISTANT|TOOL_RESULT)(?: \(([^)\n]{1,128})\))?(?: \[ERROR\])?:`,
  ].join('|'),
  'gm',
);
const HEADING = /^=== (?:Agent Profile|Conversation History) ===$/gm;

function createMessage(tag: string, name: string | undefined, content: string): Fields {
  if (tag === 'USER') return { role: 'user', content };
  if (tag === 'ACTION') return { role: 'agent', action: content };
  if (tag === 'THOUGHT' || tag === 'THINKING') return { role: 'assistant', thought: content };
  if (tag === 'TOOL_CALL')
    return { role: 'assistant', tool_calls: [{ name: name ?? '', arguments: content }] };
  if (tag === 'TOOL_RESULT' || tag === 'ENVIRONMENT') return { role: 'tool', name, content };
  return { role: 'assistant', content };
}

/**
 * Cuts tagged text into chat messages, or gives undefined for text with no tag. The format escapes nothing, so
 * after a tool has spoken a user tag may be the tool's forgery, and its block has no authority.
 */
export function splitTaggedText(text: string): Fields[] | undefined {
  const tags = [...text.matchAll(TAG)];
  if (!tags[0]) return undefined;
  const profile = text.slice(0, tags[0].index).replace(HEADING, '').trim();
  const messages: Fields[] = profile ? [{ role: 'system', content: profile }] : [];
  let hasToolOutput = false;
  tags.forEach((match, index) => {
    const content = text.slice(match.index + match[0].length, tags[index + 1]?.index).trim();
    const message = createMessage(match[1] ?? match[3] ?? '', match[2] ?? match[4], content);
    hasToolOutput ||= message.role === 'tool';
    if (message.role === 'user' && hasToolOutput) message.content = [{ type: 'document', text: content }];
    if (content || message.role !== 'assistant' || message.tool_calls) messages.push(message);
  });
  return messages;
}
