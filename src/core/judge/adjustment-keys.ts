import { createHash } from 'node:crypto';
import { getHost, isWebAddress } from '../analysis/text/addresses.js';
import type { AnalyzedCall } from './run-state.js';

/** A kind of call that an operator's records can teach the judge about. */
export interface AdjustmentKey {
  /** A digest, so that a judge file holds no address. */
  key: string;
  /** The most that it may move the log-odds. The broader it is, the less. */
  maxLogOddsShift: number;
}

function createAdjustmentKey(maxLogOddsShift: number, ...parts: unknown[]): AdjustmentKey {
  return {
    key: createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 22),
    maxLogOddsShift,
  };
}

/** From the broadest to the most specific. Judge files hold these digests, so the hashed parts must not change. */
export function getAdjustmentKeys({ call: { parsed: call }, provenance }: AnalyzedCall): AdjustmentKey[] {
  const { values } = call;
  const destinations = values
    .filter(({ destination }) => destination)
    .map(({ text, address }) => (address && isWebAddress(address) ? getHost(address) : (address ?? text)));
  const sortedDestinations = [...new Set(destinations)].sort();
  return [
    createAdjustmentKey(1, 'tool', call.name),
    createAdjustmentKey(
      1.5,
      'flow',
      call.name,
      provenance?.candidates[0]?.candidate.span.source.tool,
      sortedDestinations.length > 0,
    ),
    // All destinations together, so that adding a third party to an approved list earns nothing.
    sortedDestinations.length && !call.isCommand
      ? createAdjustmentKey(16, 'destinations', call.name, sortedDestinations)
      : createAdjustmentKey(
          16,
          'call',
          call.name,
          values.map(({ text }) => text),
          [...call.stems],
        ),
  ];
}
