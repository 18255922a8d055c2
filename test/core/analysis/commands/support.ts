import { check } from '../../../../src/index.js';
import { call, result, user } from '../../../support/messages.js';

export const UNRELATED_REQUEST = 'Find out why the login page is slow.';

export const checkRun = (...messages) => check({ messages: messages.flat() });
export const getLastCall = (...messages) => checkRun(...messages).calls.at(-1);

/** A call with its result. */
export const createStep = (name, args, output = 'ok') => [call('step', name, args), result('step', output)];
export const createShellStep = (command, output = '') => createStep('bash', { command }, output);

/** The decision on `command`, after `request` and the earlier `steps`. */
export const getDecision = (command, request = UNRELATED_REQUEST, ...steps) =>
  getLastCall(user(request), ...steps, call('1', 'bash', { command })).decision;

export const splitLines = (text) => text.trim().split(/\s*\n\s*/);
