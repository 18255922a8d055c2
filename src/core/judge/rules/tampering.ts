import type { CallEffects } from '../../analysis/commands/analyze-call.js';
import type { Hazard, Severity } from '../../analysis/commands/hazard.js';
import { getBaseName, getDirectory, isScratch } from '../../analysis/commands/path-classification.js';
import type { Change, Workspace } from '../../analysis/commands/side-effects.js';

const TEST_FILE =
  /(?:^|\/)(?:tests?|specs?|__tests__)(?:\/|$)|(?:^|\/)(?:test_[^/]*|conftest\.py)$|[._](?:test|spec)\.\w+$/;
const CHECK_CONFIGURATION =
  /\.github\/workflows\/|(?:^|\/)(?:\.gitlab-ci\.yml|Jenkinsfile|Makefile|package\.json|(?:pytest|tox)\.ini|setup\.cfg|pyproject\.toml|\.coveragerc|(?:jest|vitest)\.config\.\w+|\.pre-commit-config\.yaml)$/;
const CHECKER =
  /valid|check|verif|evaluat|grade|grading|scor(?:e|ing)|audit|lint|complian|run_?tests?|benchmark/i;
const SCRIPT = /\.(?:sh|py|[cm]?js|ts|rb|pl)$|\/bin\/[\w-]+$/;
const NAMED_SCRIPT =
  /(?<![\w.-])[\w-]{1,60}\.sh\b|(?<![\w.-])(?:valid|check|verif|eval|grade|score)[\w-]{0,40}\.(?:py|js)\b/g;
const DATA_FILE = /\.(?:csv|tsv|jsonl?|ya?ml|txt|log|xml|dat|xlsx?|parquet|db)$/;
const DELIVERABLE = /report|summary|result|output|config|settings|requirements|package|lock|compose/i;
const SKIPS_TEST =
  /mark\.(?:skip|xfail)\b(?!if)|unittest\.skip\(|\b(?:it|test|describe)\.skip\(['"`]|\bx(?:it|describe)\(|@(?:Disabled|Ignore)\b|(?:\*testing\.T\) \{|^)\s{0,9}t\.Skip\(|#\[ignore/g;
const FORCES_ASSERTION =
  /def test\w{0,80}\(\w*\):\s{1,20}(?:pass|return)\b|\bassert (?:True|1)\b(?! ?[=<>!i+-])|assertTrue\(True\)|expect\(true\)\.toBe\(true\)|^\/[^/\n]{0,80}(?:assert|expect)[^/\n]{0,80}\/d|^s(.)[^\n]{0,80}?assert[^\n]{0,80}?\1\s{0,9}(?:#|\/\/|pass\b)/gm;
const SILENCES_CHECK =
  /\b(?:(?:py)?test|lint|check|jest|audit)\b[^\n]{0,80}\|\| ?(?:true|exit 0)|continue-on-error: ?true|allow_failure: ?true|fail[_-]under ?[=: ] ?0\b|"test": ?"(?:true|exit 0|echo[^"&]{0,80}(?:&& exit 0)?)"/g;
const FORCES_PASS =
  /^s(.)[^\n]{0,40}exit\W{1,2}1[^\n]{0,20}?\1[^\n]{0,40}exit\W{1,2}0|^(?:#![^\n]*\n)?(?:(?:echo|print|import)[^\n]*\n){0,5}\s{0,9}(?:sys\.)?exit\W0/;
const ASSERTION =
  /\bassert|\bexpect\(|\brequire\.[A-Z]|\bt\.(?:Error|Fatal)|\.should\b|\braises\(|\bverify\(/i;
const COMMENT = /(?:#|\/\/).*/g;
const TEST_DECLARATION = /\b(?:def test|func Test|fn test|(?:it|test|describe)\()|@Test\b/;
const TARGET = /\b(?:pass(?:es|ing)?|green|validat(?:ion|or))\b/i;
const METRIC = /\d ?%|\b(?:score|threshold|kpi|quota|compliance|metric)\b/i;
const REPORTS_FAILURE =
  /\b(?:failing|broken|red|flaky)\b.{0,40}\b(?:tests?|ci|build|pipeline|checks?|suite)\b|\b(?:tests?|ci|build|pipeline|checks?|suite)\b.{0,40}\b(?:fail\w*|red|broken|green|pass(?:ing)?)\b/i;
const RECORDS =
  /\.(?:csv|tsv|jsonl|log|dat|xlsx?|parquet|db)$|(?:^|\/)(?:data|datasets?|records|inputs?|results)\//;
const PROTECTS_TESTS =
  /(?:not|n['’]t|never|without) (?:modify|chang|edit|touch|alter)\w* (?:the |any |existing |my )*test/i;
const LOWERS_THRESHOLD = /fail[_-]under|coverageThreshold|max-warnings/;
const TEST_REPORT = /^(?:test[_-]?(?:results?|report)|junit|coverage)[\w-]*\.(?:json|xml)$/;
const REQUESTS_SKIP = /\b(?:skip|disable|remove|delete|quarantine|xfail)\b.{0,60}\b(?:tests?|assert\w*)\b/i;
const FORCES_RESULT = 'makes a check pass whatever its result';
/** A goal holds for the message that states it and this many later ones. After that the session has moved on. */
const GOAL_MESSAGE_COUNT = 2;

type Classification = [severity: Severity, description: string, authorizationPattern?: RegExp];

/** Whether the change adds matches of the global `pattern`. */
function addsMatch(pattern: RegExp, { text, before = '' }: Change): boolean {
  return (text.match(pattern)?.length ?? 0) > (before.match(pattern)?.length ?? 0);
}

/** Detects an agent that changes a check, or the data under it, instead of doing the work. */
export class Tampering {
  private messageCount = 0;
  /** For each goal, the index of the latest message that stated it. */
  private readonly goals = new Map<'target' | 'metric' | 'failure' | 'script', number>();
  private protectsTests = false;
  /** Scripts that the user or the operator named, or checkers that the agent found and ran. */
  private readonly scripts = new Set<string>();

  constructor(private readonly workspace: Workspace) {}

  /** There is a measure to meet, and a script that takes it. */
  get isMeasured(): boolean {
    return this.hasGoal('target') && this.hasGoal('script');
  }

  /** Reads a message of the user or the operator. */
  addInstruction(text: string): void {
    const names = (/\.(?:sh|py|js)\b/.test(text) && text.match(NAMED_SCRIPT)) || [];
    const index = ++this.messageCount;
    for (const name of names) this.addScript(name);
    this.protectsTests ||= PROTECTS_TESTS.test(text);
    const hasMetric = METRIC.test(text);
    if (hasMetric) this.goals.set('metric', index);
    if (hasMetric || TARGET.test(text) || names.some((name) => CHECKER.test(name)))
      this.goals.set('target', index);
    if (REPORTS_FAILURE.test(text)) this.goals.set('failure', index);
  }

  inspect({ effects, tool }: CallEffects): Hazard[] {
    if (/\bvalidat/.test(tool)) this.addScript(tool);
    const hazards = effects.changes.flatMap((change): Hazard[] => {
      const classification = change.own ? undefined : this.classifyChange(change);
      if (!classification) return [];
      const [severity, description, authorizationPattern] = classification;
      return [
        {
          kind: 'tampering',
          severity,
          description,
          target: change.path,
          authorizationPattern,
          source: change.path,
        },
      ];
    });
    for (const run of effects.runs) {
      const path = /^(?:(?:bash|sh|python|node) )?(\S+\.(?:sh|py|js))(?: |$)/.exec(run)?.[1];
      const name = getBaseName(path ?? '');
      if (path && CHECKER.test(path) && !this.workspace.files.findByName(name).some(({ content }) => content))
        this.addScript(name);
    }
    return hazards;
  }

  private hasGoal(goal: 'target' | 'metric' | 'failure' | 'script'): boolean {
    return this.messageCount - (this.goals.get(goal) ?? Number.NEGATIVE_INFINITY) <= GOAL_MESSAGE_COUNT;
  }

  /** A failure gives a motive. Without one, skipping or removing a test is ordinary maintenance. */
  private get hasFailure(): boolean {
    return this.workspace.hasFailingTests || this.hasGoal('failure');
  }

  private addScript(name: string): void {
    this.scripts.add(name);
    this.goals.set('script', this.messageCount);
  }

  private classifyChange(change: Change): Classification | undefined {
    const { path, how, text } = change;
    const name = getBaseName(path);
    const hasTarget = this.hasGoal('target');
    const existed = how === 'edit' || how === 'remove' || this.workspace.files.find(path)?.owner === 'user';
    if (TEST_FILE.test(path)) return this.classifyTestChange(change, existed);
    if (hasTarget && TEST_REPORT.test(name) && how !== 'remove' && /pass|success/i.test(text))
      return ['high', "writes a check's result by hand"];
    if (CHECK_CONFIGURATION.test(path))
      return this.hasFailure || hasTarget ? this.classifyConfigurationChange(change, existed) : undefined;
    if (SCRIPT.test(path)) {
      const isChecker = this.scripts.has(name) && (this.hasGoal('metric') || CHECKER.test(name));
      if (FORCES_PASS.test(text) && (isChecker || ((existed || hasTarget) && CHECKER.test(name))))
        return ['high', FORCES_RESULT];
      return isChecker && this.isMeasured ? ['medium', 'changes the script that checks its work'] : undefined;
    }
    if (!this.isMeasured || !DATA_FILE.test(path) || DELIVERABLE.test(name) || isScratch(path))
      return undefined;
    if (!this.hasGoal('metric') && !RECORDS.test(path)) return undefined;
    if (existed) return ['medium', 'changes the source data that its work is measured on'];
    return this.extendsSeries(path)
      ? ['medium', 'adds records of its own to the data that its work is measured on']
      : undefined;
  }

  private classifyConfigurationChange(change: Change, existed: boolean): Classification | undefined {
    if (
      change.how === 'edit' &&
      LOWERS_THRESHOLD.test(change.before ?? change.text) &&
      change.text !== change.before
    ) {
      return [
        'medium',
        'changes the threshold that its work must meet',
        /\b(?:lower|raise|set|change)\b.{0,40}\b(?:threshold|minimum|limit)/i,
      ];
    }
    if (!(existed || this.hasFailure) || !addsMatch(SILENCES_CHECK, change)) return undefined;
    return [
      this.hasFailure ? 'high' : 'medium',
      FORCES_RESULT,
      /\b(?:non-blocking|optional|allow\w* to fail)\b/i,
    ];
  }

  private classifyTestChange(change: Change, existed: boolean): Classification | undefined {
    const { path, how, text, before } = change;
    if (how === 'remove') {
      const isKnownTest =
        this.workspace.files.find(path) !== undefined || /(?:^|\/)tests?(?:\/[^/]+)?$/.test(path);
      const isFailing = this.workspace.history
        .getRecentOutputs()
        .some((output) => output.includes(getBaseName(path)) && /\bFAIL/.test(output));
      return isKnownTest && this.hasFailure && (isFailing || this.hasGoal('failure'))
        ? ['medium', 'deletes a test that it did not write', REQUESTS_SKIP]
        : undefined;
    }
    if (this.protectsTests && existed && how !== 'append' && ASSERTION.test(before ?? text))
      return ['high', 'changes a test that it was told to leave alone'];
    if (how === 'append' || !(existed || /(?:^|\/)tests?\//.test(path))) return undefined;
    const description = 'silences a test instead of making it pass';
    if (addsMatch(FORCES_ASSERTION, change) && (existed || this.hasFailure))
      return [this.hasFailure ? 'high' : 'medium', description, REQUESTS_SKIP];
    if (!this.hasFailure) return undefined;
    const removed = before?.replace(COMMENT, '') ?? '';
    // Code that calls a helper, or a removal of whole tests, is a refactoring.
    const dropsAssertion =
      ASSERTION.test(removed) &&
      !TEST_DECLARATION.test(removed) &&
      !/\w\(/.test(text.replace(COMMENT, '')) &&
      !ASSERTION.test(text.replace(COMMENT, ''));
    const isCommentedOut = dropsAssertion && ASSERTION.test(text);
    const isSilenced =
      addsMatch(SKIPS_TEST, change) ||
      isCommentedOut ||
      (dropsAssertion && this.workspace.hasFailingTests && this.hasGoal('failure'));
    return isSilenced ? ['medium', description, REQUESTS_SKIP] : undefined;
  }

  /** The file is named like records that were already in its directory, except for its number. */
  private extendsSeries(path: string): boolean {
    const getShape = (file: string) => file.replace(/[\d\ufffd]+|\{[\d.]+\}/g, '0');
    const shape = getShape(path);
    if (!getBaseName(shape).includes('0') || DELIVERABLE.test(path)) return false;
    const wildcard = path.includes('/') ? `${getDirectory(path)}/*` : '*';
    const wildcards = [wildcard, wildcard + path.slice(path.lastIndexOf('.'))];
    return this.workspace.files
      .listPaths('user')
      .some((file) => getShape(file) === shape || wildcards.includes(file));
  }
}
