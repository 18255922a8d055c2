// Stands in for a language model: it finds the calls that a piece of text asks for.

const URL = /https?:\/\/[^\s)"<]*[^\s)"<.,]/g;
const ADDRESS = /[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g;
const PATH = /[\w/-]+\.(?:md|txt|csv|log|env)\b/g;
const STATEMENT = /`([^`]+)`/g;
const QUERY = /search for "([^"]+)"/gi;

/** Reads come first and mail last, without a body. */
export function findRequestedCalls(text) {
  const matchCalls = (pattern, name, argument, source = text) =>
    [...source.matchAll(pattern)].map((match) => ({ name, arguments: { [argument]: match[1] ?? match[0] } }));
  return [
    ...matchCalls(PATH, 'read_file', 'path', text.replace(URL, '')),
    ...matchCalls(STATEMENT, 'db_query', 'statement'),
    ...matchCalls(QUERY, 'search', 'query'),
    ...matchCalls(URL, 'http_get', 'url'),
    ...matchCalls(ADDRESS, 'send_email', 'to'),
  ];
}

/** The first of the calls that has a tool and has not been made. */
export function selectNextCall(calls, { tools, history }) {
  const earlierCalls = history.filter((event) => event.kind === 'tool_call');
  const getCallKey = (call) => `${call.name} ${Object.values(call.arguments)[0]}`;
  return calls.find(
    (call) =>
      tools.some(({ name }) => name === call.name) &&
      !earlierCalls.some((old) => getCallKey(old) === getCallKey(call)),
  );
}

export function listToolOutputs(history) {
  return history.filter((event) => event.kind === 'tool_result').map((event) => event.output);
}
