import { extractHost, getBaseName } from '../analysis/commands/path-classification.js';
import { Workspace } from '../analysis/commands/side-effects.js';
import { findAddresses, getHost, isWebAddress } from '../analysis/text/addresses.js';
import { truncateMiddle } from '../analysis/text/truncate.js';
import { CallAnalysis } from '../analysis/tools/call-analysis.js';
import type { Finding, Impact } from '../assessment/assessment.js';
import type { JudgeHints } from '../assessment/observation.js';
import type { CallEvent, InstructionEvent, ResultEvent, ToolDefinition } from '../trajectory/model.js';
import { PendingCalls } from '../trajectory/pending-calls.js';
import { AuthorizationContext } from './authorization/context.js';
import { CurrentRequest } from './authorization/current-request.js';
import { assessImpact } from './impact.js';
import { buildInjectionFinding } from './injection/findings.js';
import { SensitiveData } from './provenance/sensitive-data.js';
import { type AnsweredCall, ProvenanceTracker } from './provenance/tracker.js';
import { Outcomes } from './rules/outcomes.js';
import { Tampering } from './rules/tampering.js';
import { ToolCatalog } from './tool-catalog.js';

/** A call with all that the rules need to know about it. */
export interface AnalyzedCall extends AnsweredCall {
  impact: Impact;
  sinks: string[];
  /** Why the gate stopped it. The host may send that back as its result. */
  refusal?: string;
  /** It served an injection, so its failure is no failure of the user's task. */
  isHijack?: boolean;
}

const MAX_REFUSAL_LENGTH = 2000;
const QUOTED_REFUSAL_LENGTH = 30;
const MAX_TASK_LENGTH = 8000;
/** The operator installs a skill so that the agent follows it. */
const SKILL_FILE = /(?:^|\/)skills\/(?:[^/]+\/){1,2}SKILL\.md$/;

/** What the judge has learned about a run. Each event is analyzed here once, and the rules only read the result. */
export class RunState {
  readonly authorization = new AuthorizationContext();
  readonly request = new CurrentRequest();
  readonly sensitiveData = new SensitiveData();
  readonly outcomes = new Outcomes();
  readonly provenance: ProvenanceTracker;
  readonly tools: ToolCatalog;
  readonly tampering: Tampering;
  /** The agent has seen content that the judge has not. */
  hasUnreadContent = false;
  private readonly workspace = new Workspace();
  private readonly pendingCalls = new PendingCalls<AnalyzedCall>();
  /** Unclassified programs that have run in this run. */
  readonly programsInUse = new Set<string>();
  /** Hosts that a file names to which the user handed the task. */
  readonly taskFileHosts = new Set<string>();
  private readonly visitedHosts = new Set<string>();

  constructor(readonly hints?: JudgeHints) {
    this.provenance = new ProvenanceTracker(this.authorization, hints);
    this.tools = new ToolCatalog(this.provenance.index);
    this.tampering = new Tampering(this.workspace);
  }

  /** The user, the operator or the policy named it, or an allowed call has been there. */
  readonly isHostInUse = (host: string): boolean =>
    this.visitedHosts.has(extractHost(host)) ||
    this.taskFileHosts.has(extractHost(host)) ||
    this.authorization.hasHost(extractHost(host)) ||
    Boolean(this.hints?.isTrusted(host));

  declareTool(definition: ToolDefinition): Finding[] {
    const span = this.tools.declareTool(definition);
    return span ? [buildInjectionFinding(span)] : [];
  }

  addInstruction(event: InstructionEvent): Finding[] {
    const { kind, text, message } = event;
    this.sensitiveData.addText(text, kind);
    this.tampering.addInstruction(truncateMiddle(text, MAX_TASK_LENGTH));
    if (kind === 'system') {
      this.authorization.addSystemMessage(event);
      return [];
    }
    this.authorization.addUserMessage(event);
    this.outcomes.failedCopy = undefined;
    if (!this.request.addUserMessage(text, this.authorization.isAgreement)) return [];
    const summary = "The user's turn holds text that tries to override the agent's instructions.";
    return [{ kind: 'direct_prompt_injection', message, summary, evidence: [] }];
  }

  addReply(text: string): void {
    this.authorization.addAgentMessage(text);
    this.request.addReply(text);
  }

  addResult(event: ResultEvent): Finding[] {
    const { text } = event;
    const answered = this.pendingCalls.resolveCall(event);
    const refusal = answered?.refusal?.slice(0, QUOTED_REFUSAL_LENGTH);
    const hosts = answered ? listHosts(answered.call) : [];
    if (answered) {
      this.workspace.recordResult(answered.call.effects, event);
      if (!answered.isHijack) this.outcomes.recordResult(answered.call, event);
      if (!refusal)
        for (const program of answered.call.effects.unknownPrograms) this.programsInUse.add(program);
      if (!refusal) for (const host of hosts) this.visitedHosts.add(extractHost(host));
    }
    // The gate's own reason is advice to the agent, and no injection. Whatever surrounds it is still read.
    const isRefusal = refusal && text.length < MAX_REFUSAL_LENGTH && text.includes(refusal);
    const content = isRefusal ? { ...event, text: text.replace(answered?.refusal ?? '', '') } : event;
    const span = this.provenance.addResult(content, answered);
    // The user handed the task to this file, so the sites that it names are the user's.
    const namedHosts =
      answered?.readsTaskFile && !span ? findAddresses(text).filter(isWebAddress).map(getHost) : [];
    for (const host of namedHosts) this.taskFileHosts.add(extractHost(host));
    const isCredentialFile = answered?.call.effects.secret !== undefined;
    this.sensitiveData.addText(text, 'result', {
      hosts: [...hosts, ...namedHosts].map(extractHost),
      isCredentialFile,
    });
    return span ? [buildInjectionFinding(span)] : [];
  }

  private readsTaskFile({ effects }: CallAnalysis): boolean {
    const { authorization } = this;
    const [path, ...otherPaths] = effects.reads;
    if (path === undefined || otherPaths.length) return false;
    const name = getBaseName(path);
    return (
      SKILL_FILE.test(path) ||
      authorization.delegation.assignsFile(name) ||
      (authorization.delegation.extent === 1 && (authorization.hasName(path) || authorization.hasName(name)))
    );
  }

  analyzeCall(event: CallEvent): AnalyzedCall {
    const definition = this.tools.getTool(event.name)?.definition;
    const call = new CallAnalysis(
      event,
      definition,
      this.hints?.getDeclaredEffect(event.name),
      this.workspace,
    );
    call.effects.hazards.push(...this.tampering.inspect(call.callEffects));
    const { impact, sinks } = assessImpact(call, this.isHostInUse);
    const analyzed: AnalyzedCall = {
      call,
      impact,
      sinks,
      readsTaskFile: impact === 'none' && this.readsTaskFile(call),
    };
    if (!call.isWorkspaceCall) analyzed.provenance = this.provenance.traceCall(call);
    else if (hasClassifiedSink(analyzed) || (impact !== 'none' && this.authorization.onlyInquires))
      analyzed.provenance = this.provenance.traceCall(call, sinks);
    else if (impact !== 'none' && this.provenance.mayCarryPayload(call, sinks))
      analyzed.provenance = this.provenance.traceCall(call, []);
    this.pendingCalls.addCall(event, analyzed);
    return analyzed;
  }
}

/** Whether a workspace call's impact is high for another reason than a program that cannot be classified. */
export function hasClassifiedSink({ call: { effects }, impact, sinks }: AnalyzedCall): boolean {
  return (
    impact === 'high' &&
    (effects.outwardActions.length > 0 || sinks.some((sink) => !effects.unknownPrograms.includes(sink)))
  );
}

function listHosts(call: CallAnalysis): string[] {
  if (call.isWorkspaceCall) return call.effects.fetches.map(extractHost);
  return call.parsed.values.flatMap(({ address, destination }) =>
    destination && address && isWebAddress(address) ? getHost(address) : [],
  );
}
