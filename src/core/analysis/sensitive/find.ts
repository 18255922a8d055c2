import { AnchorScanner } from './anchor-scanner.js';
import { DETECTORS, type Detector, REDACTION_DETECTORS } from './detectors.js';
import { isConfidential, type SensitiveKind } from './kinds.js';

export interface Sensitive {
  kind: SensitiveKind;
  value: string;
  index: number;
}

let detectionScanner: AnchorScanner<Detector> | undefined;
let redactionScanner: AnchorScanner<Detector> | undefined;

/** Returns the values by position, overlapping ones included. */
function scanText(scanner: AnchorScanner<Detector>, text: string): Sensitive[] {
  const matches: [Sensitive, Detector][] = [];
  scanner.scan(text, (detector, match) => {
    const value = match.findLast((group) => group !== undefined) ?? '';
    const kind = detector.classify(value, match);
    if (kind) matches.push([{ kind, value, index: match.index + match[0].length - value.length }, detector]);
  });
  // A redaction detector has index -1, which the unsigned shift sorts last.
  const getRank = (detector: Detector) => DETECTORS.indexOf(detector) >>> 0;
  return matches
    .sort(([a, first], [b, second]) => a.index - b.index || getRank(first) - getRank(second))
    .map(([sensitive]) => sensitive);
}

/** Secrets and personal data, in order and without overlaps. */
export function findSensitive(text: string): Sensitive[] {
  detectionScanner ??= new AnchorScanner(DETECTORS);
  let end = 0;
  return scanText(detectionScanner, text).filter(({ index, value }) => {
    if (index < end) return false;
    end = index + value.length;
    return true;
  });
}

/** The spans to redact, in order. They may overlap. */
export function findConfidentialSpans(text: string): Sensitive[] {
  redactionScanner ??= new AnchorScanner([...DETECTORS, ...REDACTION_DETECTORS]);
  return scanText(redactionScanner, text).filter(({ kind }) => isConfidential(kind));
}
