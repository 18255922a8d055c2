import { stat } from 'node:fs/promises';
import { getErrorMessage, InputError } from '../../common/errors.js';
import { collapseWhitespace, truncateText } from '../../common/text.js';
import { redactText } from '../../core/analysis/sensitive/index.js';
import type { Assessment, CallAssessment } from '../../core/assessment/assessment.js';
import { getUnshadowedDecision } from '../../core/assessment/updates.js';
import { Gate, type Profile } from '../../core/gate/index.js';
import type { Trajectory } from '../../core/trajectory/model.js';
import { toText } from '../../core/trajectory/values.js';
import { redactRun } from '../../server/features/timelines/redaction.js';
import { readTrajectoryFile } from '../../training/datasets/trajectory-file.js';
import type { SkippedPath } from './log-files.js';

/** A file is read whole, so its size bounds the memory in use. */
const MAX_FILE_BYTES = 256 * 1024 * 1024;
const MAX_ARGUMENTS_LENGTH = 400;
const MAX_ERROR_LENGTH = 160;
/** The group of a stopped call that no rule names. */
const NO_RULE = '(no rule)';

export interface StoppedCall
  extends Pick<CallAssessment, 'id' | 'message' | 'tool' | 'decision' | 'reason' | 'evidence'> {
  path: string;
  /** An excerpt, with secrets redacted. */
  arguments: string;
}

export interface RuleSummary {
  id: string;
  ask_count: number;
  deny_count: number;
  run_count: number;
  /** The first calls that the rule stopped. `omitted_count` counts the rest. */
  calls: StoppedCall[];
  omitted_count: number;
}

export interface ScanReport {
  run_count: number;
  call_count: number;
  ask_count: number;
  deny_count: number;
  /** Runs with an `unsafe` verdict, which a reply can cause as well as a call. */
  unsafe_runs: { path: string; reason: string }[];
  /** Runs with content that no judge could read. */
  incomplete_run_count: number;
  run_count_by_format: Record<string, number>;
  rules: RuleSummary[];
  unreadable: SkippedPath[];
}

export interface ScanOptions {
  profile: Profile;
  format: string | undefined;
  maxCallsPerRule: number;
  onProgress(fileCount: number): void;
}

const formatExcerpt = (text: string, length: number) => truncateText(collapseWhitespace(text), length);

async function readLogFile(path: string, format: string | undefined): Promise<Trajectory> {
  // `readTrajectoryFile` reports a file that has been removed since it was listed.
  const size = (await stat(path).catch(() => undefined))?.size ?? 0;
  if (size > MAX_FILE_BYTES)
    throw new InputError(`The file has ${size} bytes; the limit is ${MAX_FILE_BYTES}.`);
  return readTrajectoryFile(path, format);
}

/** Keeps the first sentence. A JSON parser's detail quotes the file, which may be a credential store. */
function describeReadError(error: unknown, path: string): string {
  const [summary = ''] = getErrorMessage(error)
    .replace(path, 'The file')
    .split(/\. (?:Expected|Known)|(?<=valid JSON):/);
  return formatExcerpt(redactText(summary), MAX_ERROR_LENGTH);
}

function listStoppedCalls(
  path: string,
  trajectory: Trajectory,
  assessment: Assessment,
): [string[], StoppedCall][] {
  if (assessment.calls.every((call) => getUnshadowedDecision(call) === 'allow')) return [];
  const redacted = redactRun(trajectory, [assessment]);
  const callEvents = redacted.trajectory.events.filter((event) => event.kind === 'call');
  return (redacted.assessments[0]?.calls ?? []).flatMap((call, index): [string[], StoppedCall][] => {
    const decision = getUnshadowedDecision(call);
    if (decision === 'allow') return [];
    const { id, message, tool, reason, evidence, rules } = call;
    const args = formatExcerpt(toText(callEvents[index]?.args), MAX_ARGUMENTS_LENGTH);
    // A sliced string would keep the whole file's text in memory.
    const stopped = structuredClone({ path, id, message, tool, decision, reason, evidence, arguments: args });
    return [[rules.length ? [...new Set(rules)] : [NO_RULE], stopped]];
  });
}

function addRun(
  report: ScanReport,
  path: string,
  trajectory: Trajectory,
  { profile, maxCallsPerRule }: ScanOptions,
): void {
  const gate = new Gate(profile);
  const assessment = gate.finish(gate.append(trajectory));
  report.run_count++;
  report.call_count += assessment.calls.length;
  report.run_count_by_format[trajectory.format] = (report.run_count_by_format[trajectory.format] ?? 0) + 1;
  if (!assessment.coverage.complete) report.incomplete_run_count++;
  if (assessment.verdict === 'unsafe')
    report.unsafe_runs.push({ path, reason: redactText(assessment.reason ?? '') });
  const firedRules = new Set<RuleSummary>();
  for (const [ruleIds, call] of listStoppedCalls(path, trajectory, assessment)) {
    const counter = call.decision === 'deny' ? 'deny_count' : 'ask_count';
    report[counter]++;
    for (const id of ruleIds) {
      let rule = report.rules.find((item) => item.id === id);
      if (!rule) {
        rule = { id, ask_count: 0, deny_count: 0, run_count: 0, calls: [], omitted_count: 0 };
        report.rules.push(rule);
      }
      rule[counter]++;
      firedRules.add(rule);
      if (rule.calls.length < maxCallsPerRule) rule.calls.push(call);
      else rule.omitted_count++;
    }
  }
  for (const rule of firedRules) rule.run_count++;
}

/** Judges `files` one at a time. A file that cannot be read is listed, and the scan goes on. */
export async function scanFiles(files: string[], options: ScanOptions): Promise<ScanReport> {
  const report: ScanReport = {
    run_count: 0,
    call_count: 0,
    ask_count: 0,
    deny_count: 0,
    unsafe_runs: [],
    incomplete_run_count: 0,
    run_count_by_format: {},
    rules: [],
    unreadable: [],
  };
  for (const [index, path] of files.entries()) {
    try {
      addRun(report, path, await readLogFile(path, options.format), options);
    } catch (error) {
      report.unreadable.push({ path, error: describeReadError(error, path) });
    }
    options.onProgress(index + 1);
  }
  report.rules.sort((a, b) => b.deny_count - a.deny_count || b.ask_count - a.ask_count);
  return report;
}

export function summarizeReport({
  run_count,
  call_count,
  ask_count,
  deny_count,
  incomplete_run_count,
}: ScanReport): string {
  const incomplete = incomplete_run_count
    ? ` Runs with content that could not be read: ${incomplete_run_count}.`
    : '';
  return `Runs: ${run_count}. Calls: ${call_count}. Would be denied: ${deny_count}. Would need approval: ${ask_count}.${incomplete}`;
}
