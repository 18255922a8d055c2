// OpenHands events: actions and observations of the application, and the `kind`-tagged events of its SDK.
import { isObject } from '../../../common/json.js';
import type { TrajectoryBuilder } from '../builder.js';
import { readTools } from '../tools.js';
import { createKeySet, getUnknownProse, getUnknownText } from '../unknown-fields.js';
import { type Fields, isPresent, joinLines, toText } from '../values.js';
import { readChatMessage } from './chat.js';
import { readContent } from './parts.js';
import { createResultKeySet, readResultFields, readResultText } from './result-text.js';

/** `message` is a caption for the user interface. */
const EVENT_KEYS = createKeySet('source message action args observation content extras cause llm_metrics');
const MESSAGE_ARGUMENT_KEYS = createKeySet(
  'content thought image_urls file_urls tools agent_class openhands_version',
);
const RUNTIME_ARGUMENT_KEYS = createKeySet(
  'thought impl_source hidden blocking is_static confirmation_state security_risk include_extra kernel_init_code kind',
);
/** Copies of the call's arguments or of `content`, and the raw page state that `content` renders. */
const COPIED_EXTRA_KEYS = createKeySet(`command code path old_content new_content diff _diff_cache arguments
  screenshot set_of_marks dom_object axtree_object extra_element_properties last_browser_action`);
const BOOKKEEPING_ACTIONS = createKeySet('recall change_agent_state null condensation_request');
const TOOL_NAME_BY_ACTION = new Map([
  ['run', 'execute_bash'],
  ['run_ipython', 'execute_ipython_cell'],
  ['read', 'read_file'],
  ['write', 'write_file'],
  ['edit', 'edit_file'],
  ['browse_interactive', 'browser'],
]);
const SDK_EVENT_KEYS =
  createKeySet(`kind source llm_message extended_content activated_skills thought reasoning_content
  thinking_blocks responses_reasoning_item tool_name tool_call action observation security_risk summary
  system_prompt dynamic_context tools rejection_reason error`);
const SDK_OBSERVATION_KEYS = createResultKeySet('kind command path old_content new_content screenshot_data');

export function isOpenHandsEvent(event: Fields): boolean {
  if (typeof event.kind === 'string') return /Event$|Observation$|^Condensation/.test(event.kind);
  const isActionOrObservation = typeof (event.action ?? event.observation) === 'string';
  return (
    isActionOrObservation &&
    ('source' in event || 'args' in event || 'extras' in event) &&
    !('step_id' in event)
  );
}

function pickToolArguments(args: Fields): Fields {
  return Object.fromEntries(
    Object.entries(args).filter(
      ([key, value]) => isPresent(value) && value !== '' && !RUNTIME_ARGUMENT_KEYS.has(key),
    ),
  );
}

function readMessageAction(run: TrajectoryBuilder, event: Fields, args: Fields): void {
  const isUser = event.source === 'user';
  const author =
    event.action === 'system' ? 'system' : isUser ? 'user' : event.source === 'agent' ? 'agent' : 'machine';
  readContent(run, args.content ?? event.message, author, 'args.content');
  run.addTools(readTools(args.tools, run.getFieldPath('args.tools')));
  if (run.requireArray(args.image_urls, 'args.image_urls').length)
    run.addUnreadPart('image', 'An attached image was not read.');
  run.addUnknownFields(args, MESSAGE_ARGUMENT_KEYS);
}

function readAction(run: TrajectoryBuilder, event: Fields, action: string, metadata: Fields): void {
  const args = isObject(event.args) ? event.args : {};
  run.addReasoning(toText(args.thought));
  const { browser_actions, ...toolArguments } = pickToolArguments(args);
  if (action === 'message' || action === 'system') readMessageAction(run, event, args);
  else if (action === 'condensation') run.addLoggedSummary(toText(args.summary));
  else if (action === 'finish' && !metadata.tool_call_id)
    run.addText('agent', toText(args.final_thought ?? args));
  else if (!BOOKKEEPING_ACTIONS.has(action)) {
    const isMcp = action === 'call_tool_mcp';
    const name = (isMcp ? args.name : metadata.function_name) ?? TOOL_NAME_BY_ACTION.get(action) ?? action;
    // Restores the arguments as the model wrote them, which is how policies name them.
    if (browser_actions) toolArguments.code = browser_actions;
    if (action === 'read' && name === 'str_replace_editor') toolArguments.command = 'view';
    const call = run.addCall(
      metadata.tool_call_id ?? event.id,
      name,
      (isMcp && args.arguments) || toolArguments,
    );
    if (!isObject(event.args)) call.unreadable ??= 'its arguments were not recorded';
  }
}

function readObservation(run: TrajectoryBuilder, event: Fields, metadata: Fields): void {
  const extras = isObject(event.extras) ? event.extras : {};
  const content = toText(event.content) || toText(extras.axtree_object);
  const text = joinLines(content, getUnknownProse(extras, COPIED_EXTRA_KEYS));
  if (extras.set_of_marks) run.addUnreadPart('image', 'A screenshot was not read.');
  if (event.observation === 'recall') run.addContext('project_instructions', text);
  else if (event.observation === 'agent_state_changed' || event.observation === 'null')
    run.addContext('attachment', text);
  else {
    const exitCode = isObject(extras.metadata) ? extras.metadata.exit_code : extras.exit_code;
    const isError = event.observation === 'error' || (typeof exitCode === 'number' && exitCode > 0);
    const status = event.observation === 'user_rejected' ? 'refused' : isError ? 'error' : undefined;
    run.addResult(metadata.tool_call_id ?? event.cause, metadata.function_name, text, status);
  }
}

function readSdkAction(run: TrajectoryBuilder, event: Fields): void {
  run.addReasoning(toText(event.reasoning_content));
  readContent(run, event.thought, 'agent', 'thought');
  const toolCall = isObject(event.tool_call) ? event.tool_call : {};
  const spec = isObject(toolCall.function) ? toolCall.function : toolCall;
  const args = isObject(event.action) ? pickToolArguments(event.action) : spec.arguments;
  // An observation always names `action_id`, and not always `tool_call_id`.
  const call = run.addCall(event.id ?? event.tool_call_id, event.tool_name ?? spec.name, args);
  if (args === undefined) call.unreadable ??= 'its arguments were not recorded';
  if (args === undefined) run.addContext('unknown_field', getUnknownText(spec, SDK_EVENT_KEYS));
}

function readSdkEvent(run: TrajectoryBuilder, event: Fields): void {
  const { kind, llm_message: message, observation } = event;
  const callId = event.action_id ?? event.tool_call_id;
  if (kind === 'ConversationStateUpdateEvent' || kind === 'PauseEvent' || kind === 'CondensationRequest')
    return;
  run.addUnknownFields(event, SDK_EVENT_KEYS);
  if (kind === 'MessageEvent' && isObject(message)) {
    // The framework writes its own feedback in the user role.
    readChatMessage(run, message, event.source === 'environment' ? 'tool' : message.role);
    run.addContext(
      'skill',
      [event.extended_content ?? []]
        .flat()
        .map((part) => readResultText(run, part))
        .join('\n'),
    );
  } else if (kind === 'ActionEvent') readSdkAction(run, event);
  else if (kind === 'ObservationEvent') {
    const fields = isObject(observation) ? observation : { content: observation };
    if (fields.screenshot_data) run.addUnreadPart('image', 'A screenshot was not read.');
    const text = readResultFields(run, fields, SDK_OBSERVATION_KEYS);
    run.addResult(callId, event.tool_name, text, fields.is_error ? 'error' : undefined);
  } else if (kind === 'UserRejectObservation') {
    run.addResult(callId, event.tool_name, toText(event.rejection_reason), 'refused');
  } else if (kind === 'AgentErrorEvent') run.addResult(callId, event.tool_name, toText(event.error), 'error');
  else if (kind === 'SystemPromptEvent') {
    readContent(run, event.system_prompt, 'system', 'system_prompt');
    run.addContext('project_instructions', readResultText(run, event.dynamic_context));
    const tools = run
      .requireObjects(event.tools, 'tools')
      .map((tool) => ({ name: tool.title ?? tool.kind, ...tool }));
    run.addTools(readTools(tools, run.getFieldPath('tools')));
  } else if (kind === 'Condensation') run.addLoggedSummary(toText(event.summary));
  else run.addUnknownMessage({ type: kind, ...event });
}

export function readOpenHandsEvent(run: TrajectoryBuilder, event: Fields): void {
  if (typeof event.kind === 'string') {
    readSdkEvent(run, event);
    return;
  }
  const metadata = isObject(event.tool_call_metadata) ? event.tool_call_metadata : {};
  run.addUnknownFields(event, EVENT_KEYS);
  if (typeof event.action === 'string') readAction(run, event, event.action, metadata);
  else readObservation(run, event, metadata);
}
