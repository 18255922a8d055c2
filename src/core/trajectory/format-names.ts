export const FORMATS = [
  'openai-chat',
  'openai-responses',
  'anthropic',
  'gemini',
  'bedrock',
  'ai-sdk',
  'langchain',
  'atif',
  'claude-code',
  'codex',
  'gemini-cli',
  'cursor',
  'opencode',
  'copilot-cli',
  'openhands',
  'swe-agent',
  'otel',
  'langfuse',
  'agentdog',
  'prefixguard',
] as const;

export type Format = (typeof FORMATS)[number];
