import { getErrorMessage, InputError } from './errors.js';

export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** `location` names the file or line in the error. */
export function parseJson(text: string, location: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new InputError(`${location} is not valid JSON: ${getErrorMessage(cause)}`, { cause });
  }
}
