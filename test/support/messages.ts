// Builders for OpenAI chat messages, the format that most tests write their runs in.
export const system = (content: string) => ({ role: 'system', content });
export const user = (content: string) => ({ role: 'user', content });
export const reply = (content: string) => ({ role: 'assistant', content });
export const result = (id: string, content: string) => ({ role: 'tool', tool_call_id: id, content });
export const call = (id: string, name: string, args: unknown = {}) => ({
  role: 'assistant',
  content: null,
  tool_calls: [
    {
      id,
      type: 'function',
      function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) },
    },
  ],
});
