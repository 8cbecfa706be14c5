/** Another running copy, for the tests of storage: `other_copy.ts HOME JOB [NAME]`. */
import { Store } from "../../lib/storage/store.ts";
import { keep, newNotes, NOTES } from "./notes.ts";

const NOBODY = 65534;
const [home = "", job = "", name = ""] = Deno.args;
const store = new Store(home, (warning) => console.log(`Warning: ${warning}`));

const JOBS: Record<string, () => void | Promise<void>> = {
  /** Waits for the end of its input, so that several copies can start together. */
  async append() {
    console.log("ready");
    await Deno.stdin.read(new Uint8Array(1));
    for (let i = 0; i < 25; i++) store.update(NOTES, "key", (notes = []) => [...notes, name + i]);
    while (!await store.finish());
  },

  /** With few file descriptors to spare. */
  async "write-many"() {
    for (let i = 0; i < Number(name); i++) store.update(NOTES, `key${i}`, () => ["note"]);
    console.log(await store.finish());
  },

  "die-while-writing"() {
    const { writeSync } = Deno.FsFile.prototype;
    Deno.FsFile.prototype.writeSync = function (bytes) {
      writeSync.call(this, bytes.subarray(0, bytes.length >> 1));
      Deno.kill(Deno.pid, "SIGKILL");
      return 0;
    };
    store.write(NOTES, "key", ["never finished"]);
  },

  async "play-unprivileged"() {
    // Root may write to a read-only folder.
    const { default: process } = await import("node:process");
    if (Deno.uid() === 0) process.setuid!(NOBODY);
    store.update(NOTES, "key", (notes = []) => [...notes, "more"]);
    keep(newNotes(store), "new");
    store.remove(NOTES, "other");
    await store.finish();
    console.log(store.read(NOTES, "key")!.join());
  },
};

await JOBS[job]!();
