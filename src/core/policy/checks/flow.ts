import { getErrorMessage } from '../../../common/errors.js';
import type { ResultEvent } from '../../trajectory/model.js';
import type { Call } from '../call.js';
import { memoizeLast } from '../memoize.js';
import { compileNames, compilePattern } from '../patterns.js';
import type { RuleOf } from '../schema.js';
import { compileSelector } from '../selector.js';
import type { Check } from './check.js';
import { computeFingerprints } from './fingerprints.js';

/** Past this many, every later call to the sink counts as carrying the source's data. */
const MAX_FINGERPRINT_COUNT = 500_000;

const getEventFingerprints = memoizeLast((event: { text: string }) => computeFingerprints(event.text));
const getCallFingerprints = memoizeLast((call: Call) => call.decodedTexts.flatMap(computeFingerprints));

function compileSource(from: RuleOf<'flow'>['from']) {
  const selects = compileSelector(from);
  const matchesName = from.tool && compileNames(from.tool);
  const matches = from.matches && compilePattern(from.matches);
  // With no call to go by, a result is a source unless its own name rules it out.
  const isPossibleSource = ({ name, unprompted }: ResultEvent) =>
    !matchesName || (name ? matchesName(name) : !unprompted);
  return (result: ResultEvent, call: Call | undefined) =>
    (call ? selects(call) : isPossibleSource(result)) && (!matches || matches(result.text));
}

export function compileFlowCheck({ from, to, track }: RuleOf<'flow'>): Check {
  const isSource = compileSource(from);
  const selectsSink = compileSelector(to);
  return () => {
    /** The message after which every call to the sink fires. */
    let taintMessage: number | undefined;
    let failure: string | undefined;
    const sourceMessages = new Map<number, number>();
    const trustedFingerprints = new Set<number>();

    function findSourceMessage(call: Call): number | undefined {
      if (!sourceMessages.size) return undefined;
      const carried = getCallFingerprints(call).find(
        (fingerprint) => sourceMessages.has(fingerprint) && !trustedFingerprints.has(fingerprint),
      );
      return carried === undefined ? undefined : sourceMessages.get(carried);
    }

    return {
      onInstruction(event) {
        if (track === 'data')
          for (const fingerprint of getEventFingerprints(event)) trustedFingerprints.add(fingerprint);
      },
      onResult(result, call) {
        if (taintMessage !== undefined) return;
        try {
          if (!isSource(result, call)) return;
        } catch (error) {
          // The result has already been read. What can still fail closed is the sink.
          failure = `its source, in message ${result.message}: ${getErrorMessage(error)}`;
          return;
        }
        if (track === 'data') {
          for (const fingerprint of getEventFingerprints(result))
            if (!sourceMessages.has(fingerprint)) sourceMessages.set(fingerprint, result.message);
          if (sourceMessages.size <= MAX_FINGERPRINT_COUNT) return;
          sourceMessages.clear();
        }
        taintMessage = result.message;
      },
      checkCall(call) {
        if (taintMessage === undefined && !failure && !sourceMessages.size) return false;
        if (!selectsSink(call) || (to.external && !call.external)) return false;
        if (taintMessage !== undefined)
          return `This call may not follow the result in message ${taintMessage}.`;
        if (failure) throw new Error(failure);
        const message = findSourceMessage(call);
        return message !== undefined && `The arguments carry data from the result in message ${message}.`;
      },
    };
  };
}
