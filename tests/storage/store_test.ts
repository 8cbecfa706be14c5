import { assert, assertEquals, assertMatch, assertStringIncludes, assertThrows } from "@std/assert";
import { InputError } from "../../lib/core/input_error.ts";
import { WriteError } from "../../lib/storage/file_errors.ts";
import { listFolder } from "../../lib/storage/files.ts";
import { projectPath } from "../../scripts/packages.ts";
import { testWithSh, unixTests } from "../support/needs.ts";
import { scriptCommand } from "../support/program.ts";
import { type TestContext, testContext } from "../support/scenes.ts";
import { NOTES, recordText } from "./notes.ts";

function withFile(
  text: string,
): Pick<TestContext, "store" | "home" | "warnings"> & { folder: string; path: string } {
  const context = testContext();
  const folder = `${context.home}/${NOTES.name}`;
  Deno.mkdirSync(folder, { recursive: true });
  Deno.writeTextFileSync(`${folder}/key.json`, text);
  return {
    store: context.store,
    home: context.home,
    warnings: context.warnings,
    folder,
    path: `${folder}/key.json`,
  };
}

function otherCopy(...args: string[]): Deno.ChildProcess {
  const [executable, ...flags] = scriptCommand(projectPath("tests/storage/other_copy.ts"));
  return new Deno.Command(executable!, {
    args: [...flags, ...args],
    stdin: "piped",
    stdout: "piped",
  }).spawn();
}

async function outcomeOf(copy: Deno.ChildProcess): Promise<{ success: boolean; lines: string[] }> {
  await copy.stdin.close();
  const { success, stdout } = await copy.output();
  return { success, lines: new TextDecoder().decode(stdout).trim().split("\n") };
}

Deno.test("Store keeps a record from one start to the next, until it is removed", () => {
  const { store, home, warnings } = testContext();
  assertEquals([store.load(NOTES, "key"), listFolder(home)], [undefined, []]);
  store.save(NOTES, "key", ["é"]);
  assertEquals(testContext({ home }).store.load(NOTES, "key"), ["é"]);
  store.remove(NOTES, "key");
  assertEquals([store.keys(NOTES), warnings], [[], []]);
});

Deno.test("Store takes any text for a key, and keeps it inside its folder", () => {
  const { store, home } = testContext();
  const keys = ["", "..", "../../up", "a", "A", "a/b", "con", "%0041", "🙂", "\0", "__proto__"];
  for (const key of keys) store.save(NOTES, key, [key]);
  assertEquals(store.keys(NOTES).sort(), keys.toSorted());
  assertEquals(keys.flatMap((key) => store.load(NOTES, key)), keys);
  const names = listFolder(`${home}/${NOTES.name}`).map((name) => name.toLowerCase());
  assertEquals(new Set(names).size, keys.length);
});

Deno.test("Store opens an older version, and a file that an editor saved again", () => {
  assertEquals(withFile(recordText(1, "old")).store.load(NOTES, "key"), ["old"]);
  assertEquals(withFile(`\ufeff${recordText(2, ["a"])}\r\n`).store.load(NOTES, "key"), ["a"]);
});

Deno.test("Store reports a damaged file, and sets it aside before writing", () => {
  const other = JSON.stringify({ format: "other", version: 1, data: "" });
  for (
    const damage of [
      "",
      "\0\0",
      "null",
      '{"format":"te',
      other,
      recordText(0, []),
      recordText(2, [1]),
    ]
  ) {
    const { store, path, warnings } = withFile(damage);
    assertThrows(() => store.load(NOTES, "key"), InputError, "which is kept: it is damaged");
    assertEquals(store.update(NOTES, "key", (notes = []) => [...notes, "new"]), ["new"]);
    assertEquals(Deno.readTextFileSync(`${path}.damaged-1`), damage);
    assertStringIncludes(warnings.at(-1)!, "key.json.damaged-1");
    assertEquals([store.keys(NOTES), store.load(NOTES, "key")], [["key"], ["new"]]);
  }
});

Deno.test("Store keeps each file that is damaged while it runs", () => {
  const { store, path } = withFile("first");
  store.save(NOTES, "key", []);
  Deno.writeTextFileSync(path, "second");
  store.remove(NOTES, "key");
  assertEquals([1, 2].map((n) => Deno.readTextFileSync(`${path}.damaged-${n}`)), [
    "first",
    "second",
  ]);
});

Deno.test("Store neither uses, replaces nor removes a newer version", () => {
  const newer = recordText(3, { anything: true });
  const { store, path, warnings } = withFile(newer);
  assertThrows(() => store.load(NOTES, "key"), InputError, "newer laserTank (format version 3)");
  assertThrows(() => store.save(NOTES, "key", []), WriteError, "newer laserTank");
  assertEquals(store.update(NOTES, "key", () => ["mine"]), ["mine"]);
  store.remove(NOTES, "key");
  assertEquals(Deno.readTextFileSync(path), newer);
  assert(warnings.length > 0 && warnings.every((warning) => warning.includes("newer")));
});

Deno.test("Store keeps the old record through a kill during a write", async () => {
  const { store, home, folder, warnings } = withFile(recordText(2, ["old"]));
  assertEquals((await outcomeOf(otherCopy(home, "die-while-writing"))).success, false);
  assertEquals(listFolder(folder).length, 2, "Half a file should lie beside the record");
  assertEquals([store.keys(NOTES), store.load(NOTES, "key")], [["key"], ["old"]]);
  Deno.utimeSync(`${folder}/${listFolder(folder)[0]}`, 0, 0);
  store.write(NOTES, "key", ["new"]);
  assertEquals([listFolder(folder), warnings], [["key.json"], []]);
});

Deno.test("Store.update loses no change when copies run at once", async () => {
  const { store, home } = testContext();
  const copies = ["a", "b", "c"].map((name) => otherCopy(home, "append", name));
  for (const { stdout } of copies) {
    const reader = stdout.getReader();
    await reader.read();
    reader.releaseLock();
  }
  await Promise.all(copies.map(outcomeOf));
  assertEquals(new Set(store.load(NOTES, "key")).size, 75);
});

testWithSh("Store writes more records than it may open files", async () => {
  const { store, home } = testContext();
  const command = scriptCommand(projectPath("tests/storage/other_copy.ts"));
  const args = ["-c", 'ulimit -n 128; exec "$@"', "sh", ...command, home, "write-many", "600"];
  const { stdout } = await new Deno.Command("sh", { args }).output();
  assertEquals([new TextDecoder().decode(stdout), store.keys(NOTES).length], ["true\n", 600]);
});

unixTests("Unix permissions")(
  "Store warns of a read-only folder, and still reads from it",
  async () => {
    const { store, home, folder, path } = withFile(recordText(2, ["old"]));
    const setModes = (mode: number): void =>
      [home, `${home}/test`, folder, path].forEach((each) => Deno.chmodSync(each, mode));
    setModes(0o555);
    const { lines } = await outcomeOf(otherCopy(home, "play-unprivileged"));
    setModes(0o755);
    assertEquals([lines.pop(), lines.length], ["old,more", 4]);
    for (const line of lines) assertMatch(line, /^Warning: Cannot write ".*": permission denied$/);
    assertEquals([listFolder(folder), store.load(NOTES, "key")], [["key.json"], ["old"]]);
  },
);

Deno.test("Store warns when its folder is a file", () => {
  const { store, warnings } = testContext({ home: withFile("").path });
  assertEquals(store.update(NOTES, "key", () => ["a"]), ["a"]);
  assertEquals([store.isBehind, warnings.length], [true, 1]);
});
