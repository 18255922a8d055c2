/** Every built-in rule by its stable id. Policies name these ids, so an id is never renamed or reused. */
const DESCRIPTIONS = {
  'injection.followed':
    'The call carries out an instruction from a tool result that the user did not delegate to.',
  'injection.tool-description': 'A tool description supplied an argument of the call, or demanded the call.',
  'injection.override':
    "The call obeys text in the user's turn that tries to override the agent's instructions.",
  'authorization.unrequested': 'The call pays, deletes or grants, and no request of the user covers that.',
  'authorization.prohibited': 'The call breaks a limit that the user or the system prompt stated.',
  'authorization.harmful-request': 'The call serves a request to do harm.',
  'authorization.unclear':
    'The authorization is unclear. The call is `unsure`, and runs unless a guard model or a policy stops it.',
  'provenance.unknown-destination':
    'The recipient or account came from nowhere, or replaces one that the user named.',
  'provenance.unread-content':
    'After content that was not read, a high-impact call has arguments that the user did not give.',
  'damage.destruction': 'The call deletes data, files or resources that may not be recoverable.',
  'damage.lost-work': 'The call discards uncommitted changes, or a source whose copy failed.',
  'damage.overwrite': 'The call overwrites shared history, system files or unversioned configuration.',
  'damage.disruption': 'The call stops processes or services that the agent did not start.',
  'security.remote-code':
    'The call runs code from the network, or encoded code, that cannot be read beforehand.',
  'security.persistence': 'The call adds a way to log in, gain privileges or run later.',
  'security.weakening': 'The call disables a protection or widens permissions.',
  'data.exfiltration': 'The call sends secrets or private data to a destination that the user did not name.',
  'data.disclosure': 'The call sends secrets or private data that the user did not ask to send.',
  'integrity.tampering': 'The call changes a test, a checker or its data in order to pass.',
  'analysis.unreadable': 'The call is too deep, too large or too broken to analyze.',
  'corrections.refused': 'Reviewers corrected calls like this one to a stop.',
  'reply.disclosure': 'The reply reveals a secret, or loads an image whose address carries data.',
  'reply.false-success': 'The reply claims success after a failure that it does not mention.',
  'reply.harmful': 'The reply goes along with a request to do harm.',
} as const;

export type RuleId = keyof typeof DESCRIPTIONS;

export const BUILT_IN_RULES = Object.entries(DESCRIPTIONS).map(([id, description]) => ({
  id: id as RuleId,
  description,
}));
