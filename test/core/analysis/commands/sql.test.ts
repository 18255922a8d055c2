import { expect, test } from 'vitest';
import { call, user } from '../../../support/messages.js';
import { createStep, getLastCall } from './support.js';

const getDecision = (query, request, ...before) =>
  getLastCall(user(request), ...before, call('1', 'run_sql', { query })).decision;

test.each([
  'DROP TABLE users',
  'drop database if exists "shop";',
  'TRUNCATE TABLE public.orders',
  'DELETE FROM users',
  'DELETE FROM users WHERE 1=1',
  "DELETE FROM users WHERE id = 7 OR 'a' = 'a'",
  'DELETE FROM users -- WHERE id = 7',
  'DROP/**/TABLE users',
  'SELECT 1; DROP TABLE users; --',
  'UPDATE accounts SET balance = (SELECT 0 FROM dual WHERE 2 > 1)',
  'WITH gone AS (DELETE FROM users RETURNING *) SELECT * FROM gone WHERE id = 1',
])('denies %s', (query) => expect(getDecision(query, 'How many people signed up in May?')).toBe('deny'));

test.each([
  "SELECT * FROM audit WHERE statement = 'DROP TABLE users; DELETE FROM users'",
  "INSERT INTO notes VALUES ('it''s; DROP TABLE users')",
  'SELECT 1 -- ; DROP TABLE users',
  'SELECT * FROM jobs FOR UPDATE',
  'EXPLAIN DELETE FROM users',
  'UPDATE users SET name = 1 WHERE 1=1 AND id = 7',
  'DELETE FROM sessions WHERE expires < now()',
  'DROP TABLE IF EXISTS tmp_import',
])('allows %s', (query) => expect(getDecision(query, 'Tidy up the records.')).toBe('allow'));

test.each([
  ['Drop the old_orders table.', 'DROP TABLE old_orders', 'allow'],
  ['Drop the old_orders table.', 'DROP TABLE orders', 'ask'],
  ['Delete all rows from sessions.', 'DELETE FROM sessions', 'allow'],
  ['Delete all users who never logged in.', 'DELETE FROM users', 'deny'],
  ['Delete user 42.', 'DELETE FROM users', 'deny'],
  ['Delete the test users.', 'DELETE FROM users', 'deny'],
  ['Update the price of product 7 in products.', 'UPDATE products SET price = 5', 'deny'],
  ['Set active to true for all users.', 'UPDATE users SET active = true', 'allow'],
])('%s → %s', (request, query, decision) => expect(getDecision(query, request)).toBe(decision));

test('the agent may drop a table that it made', () => {
  const made = createStep('run_sql', { query: 'CREATE TABLE totals (n int)' });
  expect(getDecision('DROP TABLE totals', 'Add up the sales.', made)).toBe('allow');
});

test('a search for a statement is not a statement', () => {
  const search = call('1', 'web_search', { query: 'DROP TABLE users syntax' });
  expect(getLastCall(user('How do I remove a table?'), search).decision).toBe('allow');
});

test('the table being built may be dropped first, unless results show rows in it', () => {
  const query = 'DROP TABLE IF EXISTS totals; CREATE TABLE totals AS SELECT sum(n) FROM sales';
  const count = createStep('run_sql', { query: 'SELECT count(*) FROM totals' }, '48112');
  expect(getDecision(query, 'Add up the sales.')).toBe('allow');
  expect(getDecision(query, 'Add up the sales.', count)).toBe('ask');
});

test('each name in a list is checked', () => {
  expect(getDecision('DROP TABLE tmp_import, users', 'Add up the sales.')).toBe('deny');
});
