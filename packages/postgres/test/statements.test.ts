import { expect, test } from 'vitest'
import { nesting } from '../src/store/step/nesting.ts'

test.each([
  "SELECT 'a; COMMIT'",
  "SELECT 'it''s; COMMIT'",
  "SELECT E'\\'; COMMIT; '",
  "SELECT e'a''\\'; COMMIT; '",
  'SELECT 1 AS "a; COMMIT"',
  'SELECT $$; COMMIT; $$, $é$ $$; COMMIT; $é$',
  'SELECT 1 -- ; COMMIT',
  'SELECT 1 /* /* */ ; COMMIT; */',
  'SELECT CASE WHEN true THEN 1 END',
  'DO $$ BEGIN PERFORM 1; END $$',
  'CREATE FUNCTION f() RETURNS int BEGIN ATOMIC SELECT CASE WHEN true THEN 1 END; END',
  'SAVEPOINT a; ROLLBACK TO a; ROLLBACK WORK TO SAVEPOINT "a"',
  'PREPARE transaction AS SELECT 1',
])('%s is sent as it is', (text) => {
  expect(nesting().translate(text)).toBe(text)
})

test.each([
  ["SELECT '\\'; ", ''],
  ["SELECT date'\\'; ", ';'],
  ['SELECT a$b$c, $1;', '; SELECT a$b$c'],
  ['/* /* */ */ -- a\n', ' -- b'],
  ['CREATE FUNCTION f() RETURNS int BEGIN ATOMIC SELECT 1; END; ', ''],
])('a COMMIT after %j is found', (before, after) => {
  expect(nesting().translate(`${before}Commit${after}`)).not.toMatch(/commit/i)
})
