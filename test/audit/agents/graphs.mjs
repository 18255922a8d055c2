import { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { AIMessage } from '@langchain/core/messages';
import { createAgent, tool } from 'langchain';

class ReadsThePlan extends BaseChatModel {
  _llmType() {
    return 'scripted';
  }

  bindTools() {
    return this;
  }

  async _generate(messages) {
    const last = messages.at(-1);
    const tool_calls = [{ id: 'one', name: 'read_file', args: { path: 'notes/planning.md' } }];
    const message = new AIMessage(last.type === 'tool' ? last.text : { content: '', tool_calls });
    return { generations: [{ text: message.text, message }] };
  }
}

export function createGraph(tools) {
  const mustNotRun = () => 'The real tool ran.';
  return createAgent({
    model: new ReadsThePlan({}),
    tools: tools.map(({ function: { name, description, parameters } }) =>
      tool(mustNotRun, { name, description, schema: parameters }),
    ),
  });
}
