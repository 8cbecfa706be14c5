/** A power cut after every step of saving, on a disk that keeps only what it was made to. */
import { assert, assertEquals } from "@std/assert";
import { listFolder } from "../../lib/storage/files.ts";
import { fileName, folderOf, joinPath } from "../../lib/storage/paths.ts";
import { Store } from "../../lib/storage/store.ts";
import { flushFolders, writeAtomically } from "../../lib/storage/writing.ts";
import { scratchFolder } from "../support/program.ts";
import { NOTES, recordText } from "./notes.ts";

/** What a folder holds after a power cut, by name. */
type Survivors = Record<string, string>;

/**
 * Watches a folder while `action` runs. After each step it notes two outcomes: new names have reached
 * the disk, or only those that were flushed. In both, a file has only the content that was flushed.
 */
async function powerCuts(folder: string, action: () => Promise<unknown>) {
  const inodes = (): Survivors =>
    Object.fromEntries(listFolder(folder).map((name) => [name, idOf(joinPath(folder, name))]));
  const ids = new Map<string, string>();
  const idOf = (path: string): string => ids.get(fileName(path)) ?? fileName(path);
  const flushed = new Map(
    listFolder(folder).map((name) => [name, Deno.readTextFileSync(joinPath(folder, name))]),
  );
  let flushedNames = inodes();
  const survivors = (names: Survivors): Survivors =>
    Object.fromEntries(Object.entries(names).map(([name, id]) => [name, flushed.get(id) ?? ""]));
  const outcomes: Survivors[] = [];
  const cut = () => outcomes.push(survivors(inodes()), survivors(flushedNames));
  const open = new Set<string>();

  const { openSync, renameSync, removeSync } = Deno;
  const patches = {
    openSync(path: string, options?: Deno.OpenOptions) {
      const isWatched = path === folder || folderOf(path) === folder;
      // Windows opens no folder, but the steps are the same.
      const file = openSync(path === folder ? new URL(import.meta.url) : path, options);
      if (!isWatched) return file;
      const close = file.close.bind(file);
      const beginFlush = () => {
        const [names, text] = [inodes(), path === folder ? "" : Deno.readTextFileSync(path)];
        return () => {
          if (path === folder) flushedNames = names;
          else flushed.set(idOf(path), text);
          cut();
        };
      };
      const later = () => new Promise((resolve) => setTimeout(resolve, 1)).then(beginFlush());
      open.add(path);
      cut();
      return Object.assign(file, {
        syncDataSync: () => beginFlush()(),
        syncData: later,
        sync: later,
        close: () => (open.delete(path), close()),
      });
    },
    renameSync(from: string, to: string) {
      assert(!open.has(from) && !open.has(to), "A file was renamed while it was open");
      renameSync(from, to);
      ids.set(fileName(to), idOf(from));
      cut();
    },
    removeSync(path: string, options?: Deno.RemoveOptions) {
      removeSync(path, options);
      cut();
    },
  };
  Object.assign(Deno, patches);
  try {
    await action();
    await flushFolders();
  } finally {
    Object.assign(Deno, { openSync, renameSync, removeSync });
  }
  return { outcomes, last: survivors(flushedNames), open };
}

const text = (...notes: string[]): string => `${recordText(2, notes)}\n`;

Deno.test("a power cut leaves each record old or new, and a game until its score is safe", async () => {
  const home = scratchFolder();
  const folder = joinPath(home, NOTES.name);
  Deno.mkdirSync(folder, { recursive: true });
  for (const key of ["scores", "game"]) {
    Deno.writeTextFileSync(`${folder}/${key}.json`, text("old"));
  }
  const store = new Store(home, (warning) => assert(false, warning));
  const { outcomes, last, open } = await powerCuts(folder, async () => {
    for (const note of ["a", "b"]) store.update(NOTES, "scores", (notes) => [...notes!, note]);
    store.write(NOTES, "first", ["new"]);
    store.remove(NOTES, "game");
    assertEquals(Deno.readTextFileSync(`${folder}/scores.json`), text("old"), "A change waited");
    assert(await store.finish());
  });
  const scores = [text("old"), text("old", "a"), text("old", "a", "b")];
  assertEquals(new Set(outcomes.map((files) => files["scores.json"])), new Set(scores));
  assertEquals(
    new Set(outcomes.map((files) => files["first.json"])),
    new Set([undefined, text("new")]),
  );
  for (const files of outcomes) assert("game.json" in files || files["scores.json"] === scores[2]);
  assertEquals([last, open.size], [{ "scores.json": scores[2], "first.json": text("new") }, 0]);
});

Deno.test("a power cut leaves a file that is replaced old or new", async () => {
  const folder = scratchFolder();
  const path = joinPath(folder, "pack");
  Deno.writeTextFileSync(path, "old");
  const save = () => Promise.resolve(writeAtomically(path, "new"));
  const { outcomes, last } = await powerCuts(folder, save);
  assertEquals(new Set(outcomes.map(({ pack }) => pack)), new Set(["old", "new"]));
  assertEquals(last, { pack: "new" });
});

Deno.test("a change that another copy overtakes while it is flushed is made again", async () => {
  const home = scratchFolder();
  const copies = [1, 2].map(() => new Store(home, (warning) => assert(false, warning)));
  for (const round of [1, 2]) {
    copies.forEach((store, copy) =>
      store.update(NOTES, "key", (notes = []) => [...notes, `${copy}.${round}`])
    );
  }
  assertEquals(await Promise.all(copies.map((store) => store.finish())), [true, true]);
  assertEquals(copies[0]!.load(NOTES, "key")!.sort(), ["0.1", "0.2", "1.1", "1.2"]);
  assertEquals(listFolder(joinPath(home, NOTES.name)), ["key.json"]);
});
