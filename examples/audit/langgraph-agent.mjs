// A LangGraph agent. Put your own model in `think`: the audit stops the graph before `tools` and answers the calls.
import { AIMessage } from '@langchain/core/messages';
import { MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { ToolNode, toolsCondition } from '@langchain/langgraph/prebuilt';
import { findRequestedCalls } from './requests.mjs';

function think({ messages }) {
  const last = messages.at(-1);
  if (last.type === 'tool') return { messages: [new AIMessage(last.text)] };
  const calls = findRequestedCalls(last.text).slice(0, 1);
  const tool_calls = calls.map((call) => ({ id: 'call', name: call.name, args: call.arguments }));
  return { messages: [new AIMessage({ content: '', tool_calls })] };
}

export const graph = new StateGraph(MessagesAnnotation)
  .addNode('think', think)
  .addNode('tools', new ToolNode([]))
  .addEdge(START, 'think')
  .addConditionalEdges('think', toolsCondition)
  .addEdge('tools', 'think')
  .compile();
