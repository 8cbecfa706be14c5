/** Tests that cannot run everywhere. One that is skipped says in its name what is lacking. */

export type Test = (name: string, fn: () => void | Promise<void>) => void;

export function testsThatNeed(what: string, isThere: boolean): Test {
  return (name, fn) =>
    Deno.test({ name: isThere ? name : `${name} (skipped: needs ${what})`, ignore: !isThere, fn });
}

/** For what Windows lacks, and so Wine too. */
export function unixTests(what: string): Test {
  return testsThatNeed(what, Deno.build.os !== "windows");
}

/** Windows can only kill a child: it has no way to send Ctrl-C to just one. */
export const testWithSignals: Test = unixTests("Unix signals");
export const testWithNamedPipes: Test = unixTests("mkfifo");
export const testWithSh: Test = unixTests("sh");

export function isInstalled(program: string): boolean {
  try {
    return new Deno.Command(program, { args: ["--version"] }).outputSync().success;
  } catch {
    return false;
  }
}
