/** Stands in for `@std/assert`, on `node:assert`. */
import node from "node:assert/strict";

export function assert(value: unknown, message?: string): asserts value {
  node.ok(value, message ?? "Expected a true value");
}

export function assertEquals<T>(actual: T, expected: T, message?: string): void {
  if (message === undefined) node.deepEqual(actual, expected);
  else node.deepEqual(actual, expected, message);
}

export function assertNotEquals<T>(actual: T, expected: T, message?: string): void {
  node.notDeepEqual(actual, expected, message ?? "Expected the values to differ");
}

export function assertMatch(actual: string, pattern: RegExp, message?: string): void {
  assert(pattern.test(actual), message ?? `Expected ${pattern} to match:\n${actual}`);
}

export function assertStringIncludes(actual: string, part: string, message?: string): void {
  assert(actual.includes(part), message ?? `Expected "${part}" in:\n${actual}`);
}

export function assertThrows<E extends Error>(
  action: () => unknown,
  kind: abstract new (...args: never[]) => E,
  messagePart = "",
): E {
  try {
    action();
  } catch (error) {
    assert(error instanceof kind, `Expected ${kind.name}, but got ${error}`);
    assertStringIncludes(error.message, messagePart);
    return error;
  }
  return node.fail(`Expected ${kind.name} to be thrown`);
}

export async function assertRejects<E extends Error>(
  action: () => Promise<unknown>,
  ErrorClass: new (...args: never[]) => E,
  text?: string,
): Promise<E> {
  const outcome = await action().then(() => () => {}, (error) => () => {
    throw error;
  });
  return assertThrows(outcome, ErrorClass, text);
}
