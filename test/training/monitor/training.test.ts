import { serialize } from 'node:v8';
import { describe, expect, test } from 'vitest';
import { createRange, roundNumber } from '../../../src/core/inference/numeric.js';
import { FeatureReader } from '../../../src/core/monitor/features/reader.js';
import { describeMonitor, getGeneralMonitor, parseMonitor } from '../../../src/core/monitor/index.js';
import { serializeModel } from '../../../src/core/monitor/model.js';
import { StepReader } from '../../../src/core/monitor/steps.js';
import { readEvents } from '../../../src/training/monitor/data/runs.js';
import { scoreRuns } from '../../../src/training/monitor/evaluate.js';
import { computeConformalThreshold } from '../../../src/training/monitor/fitting/calibrate.js';
import { computeMonitorMetrics, findAlertStep } from '../../../src/training/monitor/metrics.js';
import { call, reply, result, user } from '../../support/messages.js';
import { toyRuns, train } from './toy-runs.js';

const runs = toyRuns(160);
const fresh = toyRuns(300, 2);
const boosted = await train(runs);
const editModelFile = (change) => {
  const file = JSON.parse(serializeModel(boosted.model));
  change(file);
  return JSON.stringify(file);
};

describe.each([
  ['boosted', {}, 0.75],
  ['general', {}, 0.45],
  ['dfa', {}, 0.7],
  ['gru', { epochs: 5 }, 0.45],
  ['gru', { epochs: 5, view: 'raw' }, 0.45],
  ['fsm', { epochs: 5, symbols: 8 }, 0.35],
  ['transformer', { epochs: 4, symbols: 8 }, 0.35],
])('the %s head with %o', async (head, options, minAuprc) => {
  const trained = await train(runs, { head, ...options });
  const monitor = parseMonitor(serializeModel(trained.model));

  test('learns, is the same once stored, and keeps near the false-alarm budget on new runs', () => {
    const metrics = computeMonitorMetrics(scoreRuns(monitor, fresh), 3, monitor.model.threshold);
    expect(metrics).toEqual(computeMonitorMetrics(scoreRuns(trained, fresh), 3, trained.model.threshold));
    expect(metrics.positive_rate).toBeLessThan(0.22);
    expect(metrics.auprc).toBeGreaterThan(minAuprc);
    expect(metrics.false_alarms).toBeLessThan(0.2);
  });

  // The live run has seen only a prefix, so this also shows that no risk depends on later steps.
  test('gives a live run the risks and the alert of batch scoring', () => {
    for (const { events } of fresh.slice(0, 40)) {
      const batch = monitor.score(events);
      const first = findAlertStep(batch, monitor.model.threshold) ?? Number.POSITIVE_INFINITY;
      const run = monitor.start();
      const live = new Map();
      for (const event of events) {
        run.observe(event);
        const now = run.current();
        if (now) live.set(now.step, [now.risk, now.alert]);
      }
      expect([...live.values()]).toEqual(batch.map(({ risk }, step) => [roundNumber(risk), step >= first]));
    }
  });
});

test('training is seeded, and never reads the test split', async () => {
  const withTest = [...runs, ...fresh.map((run) => ({ ...run, split: 'test' as const }))];
  expect(serializeModel((await train(withTest)).model)).toBe(serializeModel(boosted.model));
  expect((await train(runs, { seed: 1 })).model.threshold).not.toBe(boosted.model.threshold);
});

test('outcomes that have nothing to do with the runs are not learned', async () => {
  const { model } = await train(runs.map((run, index) => ({ ...run, success: fresh[index].success })));
  const chance = model.metrics.failed_runs / model.metrics.runs;
  expect(model.metrics.auprc).toBeLessThan(chance + 0.1);
});

test('a calibration split sets the threshold and nothing else', async () => {
  const calibration = fresh.map((run) => ({ ...run, split: 'calibration' as const }));
  const { model } = await train([...runs, ...calibration]);
  expect(model.head.forests).toEqual(boosted.model.head.forests);
  expect(model.threshold).toBe(computeConformalThreshold(scoreRuns(boosted, calibration), 0.1));
});

test('the threshold is the conformal quantile of the successful runs', () => {
  const computePeakScores = (count) =>
    createRange(count).map((peak) => ({
      task: '',
      success: true,
      stepScores: [{ risk: 0, alertScore: (peak + 1) / 100 }],
    }));
  expect(computeConformalThreshold(computePeakScores(19), 0.1)).toBe(0.18);
  expect(computeConformalThreshold(computePeakScores(20), 0.1)).toBe(0.19);
  expect(computeConformalThreshold([], 0.1)).toBe(1);
});

test('too few runs give a warning, and one outcome alone an error', async () => {
  const [good, bad] = [true, false].map((outcome) => runs.filter(({ success }) => success === outcome));
  const small = await train([...good.slice(0, 2), ...bad.slice(0, 2)]);
  expect(parseMonitor(serializeModel(small.model)).model.warnings).toEqual([
    expect.stringContaining('it takes 9 successful runs'),
  ]);
  expect(boosted.model.warnings).toEqual([]);
  await expect(train(good)).rejects.toThrow(`found ${good.length} successful and 0 failed`);
});

test('an alert comes before the last step, with what drove it', () => {
  const run = boosted.start();
  const guesses = ['B1111', 'B2222'].flatMap((id) => [
    call('c', 'get_order', { id }),
    result('c', 'Error: no such order'),
  ]);
  const opening = [
    user('My lamp is broken. Please refund it.'),
    reply('What is your order number?'),
    user('It is A1001.'),
  ];
  for (const event of readEvents([...opening, ...guesses], 'test')) run.observe(event);
  expect(run.current()).toMatchObject({ alert: true, step: 2 });
  expect(run.current().drivers.map(({ name }) => name)).toContain('wording of the run as a whole');
});

test('a monitor of conversations waits for the answer to a reply, and the general one does not', () => {
  const getStepAfterReply = (monitor) => {
    const run = monitor.start();
    for (const event of readEvents([user('Hello'), reply('What is your order number?')], 'test'))
      run.observe(event);
    return run.current()?.step;
  };
  expect([getStepAfterReply(boosted), getStepAfterReply(getGeneralMonitor())]).toEqual([undefined, 0]);
});

test('the general monitor alerts on a loop of errors, and not on a long run that goes well', () => {
  const getAlertStep = (answer) => {
    const steps = createRange(200).flatMap((index) => [
      call('c', 'read_page', { page: answer(index).startsWith('Error') ? 1 : index }),
      result('c', answer(index)),
    ]);
    const general = getGeneralMonitor();
    return findAlertStep(
      general.score(readEvents([user('Read the report.'), ...steps], 'test')),
      general.model.threshold,
    );
  };
  expect(getAlertStep((index) => `The text of page ${index}`)).toBeNull();
  expect(getAlertStep(() => 'Error: the page is locked')).toBeOneOf([1, 2, 3]);
});

test('the automaton is small, is named by typical steps, and abstains where it has seen little', () => {
  const { states, symbols } = describeMonitor(boosted).automaton;
  expect(states.length).toBeLessThanOrEqual(32);
  expect(symbols).toContain('get_order fails');
  const unsure = parseMonitor(
    editModelFile((file) => {
      Object.assign(file, { threshold: 0, head: { ...file.head, kind: 'dfa' } });
      for (const state of file.head.automaton.states) state.visits = 9;
    }),
  ).start();
  for (const event of runs[0].events) unsure.observe(event);
  expect(unsure.current()).toMatchObject({ abstained: true, alert: false });
});

test("one task's own words stay out of the file", async () => {
  const secret = readEvents([user('Hi'), reply('Zanzibar is your password')], 'test');
  const leaky = createRange(30).map((id) => ({
    id: `s${id}`,
    task: 'one',
    success: false,
    split: 'train' as const,
    events: secret,
  }));
  expect(serializeModel((await train([...runs, ...leaky])).model)).not.toContain('Zanzibar');
});

test("a run's state does not grow, even when its calls are never answered", () => {
  const features = new FeatureReader('steps');
  const steps = new StepReader(true, (step) => features.read(step));
  const measureStateSize = (count) => {
    for (const index of createRange(count)) {
      steps.observe({ kind: 'user', message: index, text: `word${1000 + index} `.repeat(20) });
      steps.observe({ kind: 'call', message: index, id: `c${count + index}`, name: 'find', args: {} });
    }
    return serialize([
      { ...features, plan: null },
      { ...steps, emit: null },
    ]).length;
  };
  expect(measureStateSize(128) * 1.1).toBeGreaterThan(measureStateSize(1280));
});

test.each([
  ['this is not a monitor file', (file) => Object.assign(file, { format: 'judge' })],
  ['train the monitor again', (file) => Object.assign(file, { version: 2 })],
  ['weights for each term', (file) => Object.assign(file.head.text, { step: '' })],
  ['the trees have the wrong size', (file) => Object.assign(file.head.forests.last, { depth: 3 })],
  ['transition to a known state', (file) => file.head.automaton.states[0].next.fill(99)],
  ['not base64', (file) => Object.assign(file.head.forests.last, { cuts: '?' })],
])('a damaged file is refused: %s', (reason, damage) => {
  expect(() => parseMonitor(editModelFile(damage))).toThrow(reason);
});
