import { Gate, getDefaultProfile } from '../../../../src/core/gate/index.js';
import { readTrajectory } from '../../../../src/core/trajectory/read.js';
import { call, result } from '../../../support/messages.js';

export const assess = (...messages) =>
  new Gate(getDefaultProfile()).append(readTrajectory({ messages: messages.flat() }));

export const lastCall = (...messages) => assess(...messages).calls.at(-1);

/** A call with its result. */
export const step = (name, args, output = 'ok') => [call('step', name, args), result('step', output)];
export const shell = (command, output = '') => step('bash', { command }, output);
