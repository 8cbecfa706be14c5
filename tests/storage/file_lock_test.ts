import { assertEquals } from "@std/assert";
import { FileLock } from "../../lib/storage/file_lock.ts";
import { listFolder } from "../../lib/storage/files.ts";
import { scratchFolder } from "../support/program.ts";

Deno.test("FileLock.briefly takes a second turn while a slow copy has the old file open", async () => {
  const folder = scratchFolder();
  const path = `${folder}/.a.lock`;
  const slowCopy = Deno.openSync(path, { write: true, create: true });
  await FileLock.briefly(path, () => {});
  const second = FileLock.briefly(path, () => "done");
  slowCopy.close();
  assertEquals([await second, listFolder(folder)], ["done", []]);
});
