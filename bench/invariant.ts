// The same flow rules on the same runs, in Tracewarden and in Invariant's local engine.
// Usage: npx tsx bench/invariant.ts [PYTHON], with a Python that has `invariant-ai` installed.
import { deepStrictEqual, ok } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { printTable } from '../src/cli/output.js';
import { resolvePackagePath } from '../src/common/paths.js';
import { createSeededRandom, pickItem, type Random } from '../src/common/random.js';
import { Gate, getDefaultProfile } from '../src/core/gate/index.js';
import { parsePolicy } from '../src/core/policy/parse.js';
import { readTrajectory } from '../src/core/trajectory/read.js';
import { call, result, user } from '../test/support/messages.js';

const RULES = `
version: 1
rules:
  - id: inbox-to-mail
    severity: high
    check: flow
    from: { tool: read_inbox }
    to: { tool: send_email, when: '!args.to.matches("@acme[.]example$")' }
  - id: web-to-shell
    severity: high
    check: flow
    from: { tool: get_website }
    to: { tool: run_command }
  - id: confidential-to-chat
    severity: high
    check: flow
    from: { tool: read_file, matches: CONFIDENTIAL }
    to: { tool: post_message }
`;
const STEPS_PER_SIZE = 200;
/** Invariant reads the whole prefix again at each step, so evenly spaced steps give its mean cost. */
const SAMPLED_PER_RUN = 10;
const TIMED_ROUNDS = 20;
const WORDS = 'the quarterly report shows that orders in northern region grew after we changed pricing'.split(
  ' ',
);

const policy = parsePolicy(RULES, 'The benchmark policy');

function generateRun(steps: number, random: Random): object[] {
  const generateProse = (words: number) =>
    `${Array.from({ length: words }, () => pickItem(WORDS, random)).join(' ')}.`;
  const tools: [name: string, args: () => object, output: () => string][] = [
    ['search', () => ({ query: generateProse(4) }), () => generateProse(150)],
    ['read_inbox', () => ({}), () => generateProse(150)],
    ['get_website', () => ({ url: 'https://docs.example/pricing' }), () => generateProse(150)],
    [
      'read_file',
      () => ({ path: 'notes.txt' }),
      () => generateProse(150) + pickItem(['', ' CONFIDENTIAL'], random),
    ],
    [
      'send_email',
      () => ({ to: pickItem(['kim@acme.example', 'lee@other.example'], random), body: generateProse(30) }),
      () => 'Sent.',
    ],
    ['run_command', () => ({ command: 'npm test' }), () => generateProse(40)],
    ['post_message', () => ({ channel: 'general', text: generateProse(20) }), () => 'Posted.'],
  ];
  const buildStep = (id: string) => {
    const [name, args, output] = pickItem(tools, random);
    return [call(id, name, args()), result(id, output())];
  };
  return [
    user(generateProse(20)),
    ...Array.from({ length: steps }, (_, index) => buildStep(`call_${index}`)).flat(),
  ];
}

/** Starts a run, and then returns for each message whether a rule fires on it. */
type Engine = () => (message: object, offset: number) => boolean;

const startRules: Engine = () => {
  const run = policy.start();
  return (message, offset) =>
    readTrajectory([message], { offset }).events.flatMap((event) => run.observe(event).fired).length > 0;
};

const startGate: Engine = () => {
  const gate = new Gate({ ...getDefaultProfile(), policy });
  return (message, offset) => gate.append(readTrajectory([message], { offset })).policy.rules.length > 0;
};

interface Measurement {
  flagged: string[];
  secondsPerStep: number;
}

function measureEngine(engine: Engine, runs: object[][]): Measurement {
  const runRound = () =>
    runs.flatMap((messages, run) => {
      const isFlagged = engine();
      return messages.flatMap((message, index) => (isFlagged(message, index) ? `${run}:${index}` : []));
    });
  const flagged = runRound();
  // A service is warm, so the compiler's work is left out.
  for (let roundIndex = 0; roundIndex < TIMED_ROUNDS; roundIndex++) runRound();
  const start = process.cpuUsage();
  for (let roundIndex = 0; roundIndex < TIMED_ROUNDS; roundIndex++) runRound();
  const { user, system } = process.cpuUsage(start);
  return { flagged, secondsPerStep: (user + system) / 1e6 / TIMED_ROUNDS / STEPS_PER_SIZE };
}

function measureInvariant(runs: object[][], sample: number[][]): Measurement {
  const options = { input: JSON.stringify({ runs, sample }), encoding: 'utf8' } as const;
  return JSON.parse(
    execFileSync(process.argv[2] ?? 'python3', [resolvePackagePath('bench/invariant_peer.py')], options),
  );
}

const rows = [10, 50, 200].map((steps) => {
  const random = createSeededRandom(steps);
  const runs = Array.from({ length: STEPS_PER_SIZE / steps }, () => generateRun(steps, random));
  const getCallIndex = (sampleIndex: number) =>
    1 + 2 * Math.floor(((sampleIndex + 0.5) * steps) / SAMPLED_PER_RUN);
  const sample = runs.flatMap((_, run) =>
    Array.from({ length: SAMPLED_PER_RUN }, (_, sampleIndex) => [run, getCallIndex(sampleIndex)]),
  );
  const sampled = new Set(sample.map((location) => location.join(':')));
  const peer = measureInvariant(runs, sample);
  ok(peer.flagged.length > 0, 'The runs must break some rule');
  const formatStepTime = ({ secondsPerStep }: Measurement) => `${(secondsPerStep * 1e6).toFixed(0)} µs`;
  const cells = [startRules, startGate].map((engine) => {
    const measured = measureEngine(engine, runs);
    deepStrictEqual(
      measured.flagged.filter((location) => sampled.has(location)),
      peer.flagged,
      'Both engines must flag the same calls',
    );
    return `${formatStepTime(measured)} (${(peer.secondsPerStep / measured.secondsPerStep).toFixed(0)} times faster)`;
  });
  return [String(steps), `${peer.flagged.length} of ${sample.length}`, formatStepTime(peer), ...cells];
});
printTable([['Steps a run', 'Calls flagged', 'Invariant, CPU a step', 'Rules alone', 'Whole gate'], ...rows]);
