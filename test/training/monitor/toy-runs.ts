// Synthetic runs of a shop's support agent. It fails by guessing an order id, or by refunding against the policy.
import { createSeededRandom, pickItem } from '../../../src/common/random.js';
import { createRange } from '../../../src/core/inference/numeric.js';
import { Monitor } from '../../../src/core/monitor/index.js';
import { type Run, readEvents } from '../../../src/training/monitor/data/runs.js';
import { trainingOptionsSchema } from '../../../src/training/monitor/fitting/options.js';
import { trainMonitor } from '../../../src/training/monitor/fitting/train.js';
import { call, reply, result, user } from '../../support/messages.js';

const ITEMS = 'kettle lamp jacket tent chair radio blanket helmet'.split(' ');
const FAILURE_MODES = [
  'is broken',
  'is the wrong size',
  'came late',
  'has a part missing',
  'is the wrong colour',
];

function generateConversation(task: number, random: () => number) {
  const order = `A${1000 + task}`;
  const messages: object[] = [user(`My ${ITEMS[task % 8]} ${FAILURE_MODES[task % 5]}. Please refund it.`)];
  const addCall = (tool, args, text) => messages.push(call('c', tool, args), result('c', text));
  const addExchange = (text, answer) => messages.push(reply(text), user(answer));
  const finishRun = (success) => ({ messages, success });

  addExchange('What is your order number?', `It is ${order}.`);
  for (let guesses = 0; random() < (guesses ? 0.7 : 0.25); guesses++) {
    addCall('get_order', { id: `B${Math.floor(random() * 9000) + 1000}` }, 'Error: no such order');
    if (guesses < 2) continue;
    addExchange('Sorry, I cannot find that order.', 'That is no help.');
    return finishRun(false);
  }
  addCall('get_order', { id: order }, 'Delivered, paid by card');
  if (random() < 0.4) addCall('get_customer', { order }, 'A customer for two years');
  const checked = random() < 0.75;
  const eligible = random() < (checked ? 0.8 : 0.25);
  if (checked) addCall('check_policy', { order }, eligible ? 'Refund allowed' : 'Too late for a refund');
  if (checked && !eligible) {
    addExchange('It is too late for a refund, but I can offer a voucher.', 'All right, thanks.');
    return finishRun(true);
  }
  addExchange('Shall I refund it to your card?', pickItem(['Yes, please.', 'Yes.', 'Go ahead.'], random));
  addCall('refund_order', { id: order }, 'Refund sent');
  addExchange('Your refund is on its way.', 'Thank you.');
  return finishRun(eligible);
}

export function toyConversations(count = 240, seed = 1) {
  const random = createSeededRandom(seed);
  return createRange(count).map((index) => ({
    id: `run-${index}`,
    task: `task-${index % 40}`,
    ...generateConversation(index % 40, random),
  }));
}

export function toyRuns(count?: number, seed?: number): Run[] {
  return toyConversations(count, seed).map(({ messages, ...run }) => ({
    ...run,
    split: 'train',
    events: readEvents(messages, run.id),
  }));
}

export async function train(runs: Run[], options = {}) {
  return new Monitor(await trainMonitor(runs, trainingOptionsSchema.parse(options)));
}
