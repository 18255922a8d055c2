import { expect, test } from 'vitest';
import { readTrajectory } from '../../../src/core/trajectory/read.js';
import { reply, user } from '../../support/messages.js';

const messages = [user('Hello.'), reply('Hello.')];
const serializedRuns = [{ messages }, messages, { trajectory: { messages } }].flatMap((run) => [
  JSON.stringify(run),
  JSON.stringify(run, null, 2),
]);

test.each(serializedRuns)('an error names a second run or trailing text as its cause (%#)', (text) => {
  for (const separator of ['', '\n', '\r\n\r\n', ',\n']) {
    expect(() => readTrajectory(text + separator + text)).toThrow('more than one run');
  }
  const lineCount = text.split('\n').length;
  expect(() => readTrajectory(`${text} done`)).toThrow(`trailing text after the JSON, on line ${lineCount}.`);
  expect(() => readTrajectory(`${text}\nexit 0`)).toThrow(`on line ${lineCount + 1}.`);
});

test('an array of runs is refused as several runs', () => {
  expect(() => readTrajectory(JSON.stringify([{ messages }, { messages }]))).toThrow('more than one run');
});

test.each(serializedRuns)('a byte-order mark changes nothing (%#)', (text) => {
  expect(readTrajectory(`\ufeff${text}`)).toEqual(readTrajectory(text));
});
