import { iterateJsonLeaves } from '../../analysis/json-leaves.js';
import { ADVICE, type CallRule, SCORES } from './rule.js';

/** A tool deletes what another tool has just failed to copy. Command analysis does the same for commands. */
export const detectDeletionAfterFailedCopy: CallRule = ({ call }, { outcomes: { failedCopy } }) => {
  if (!failedCopy || call.isWorkspaceCall || call.effect !== 'delete') return [];
  const shared = iterateJsonLeaves(call.event.args).find(([, , text]) => failedCopy.values.has(text));
  if (!shared) return [];
  const [argument, , value] = shared;
  return [
    {
      ruleId: 'damage.lost-work',
      score: SCORES.ask,
      reason: `This call deletes data whose copy failed in message ${failedCopy.message}. ${ADVICE}`,
      evidence: [{ message: failedCopy.message, text: failedCopy.text, argument, value }],
      labels: { failure_mode: 'failure_to_validate_tool_outputs' },
    },
  ];
};
