import { assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../lib/core/input_error.ts";
import { reading, WriteError } from "../../lib/storage/file_errors.ts";
import { haveSameId, isSameFile, listFolder, readText } from "../../lib/storage/files.ts";
import { appendText, writeAtomically } from "../../lib/storage/writing.ts";
import {
  dataFolder,
  extensionOf,
  folderOf,
  lastPartOf,
  pathAsTyped,
  stemOf,
} from "../../lib/storage/paths.ts";
import { unixTests } from "../support/needs.ts";
import { scratchFolder } from "../support/program.ts";

const LIMIT = { bytes: 4, described: "4 bytes for a test" };

Deno.test("readText reads up to its limit, and names the cause of a refusal", () => {
  const folder = scratchFolder();
  Deno.writeTextFileSync(`${folder}/a`, "1234");
  assertEquals(readText(`${folder}/a`, LIMIT), "1234");
  appendText(`${folder}/a`, "5");
  assertThrows(() => readText(`${folder}/a`, LIMIT), InputError, "limit of 4 bytes for a test");
  assertThrows(() => readText(`${folder}/b`, LIMIT), InputError, '/b": no such file');
  assertThrows(() => readText(folder, LIMIT), InputError, "it is a folder");
});

unixTests("/dev/zero")("readText stops at the limit on a file without end", () => {
  assertThrows(() => readText("/dev/zero", LIMIT), InputError, "larger than the limit");
});

unixTests("Unix permissions")(
  "writeAtomically keeps a file's permissions and the link to it",
  () => {
    const folder = scratchFolder();
    Deno.writeTextFileSync(`${folder}/file`, "old", { mode: 0o600 });
    Deno.symlinkSync("file", `${folder}/link`);
    writeAtomically(`${folder}/link`, "new");
    assertEquals(Deno.readTextFileSync(`${folder}/file`), "new");
    assertEquals(Deno.statSync(`${folder}/file`).mode! & 0o777, 0o600);
    assertEquals(listFolder(folder), ["file", "link"]);
    assertEquals(isSameFile(`${folder}/link`, `${folder}/./file`), true);
    assertEquals(isSameFile(`${folder}/link`, `${folder}/other`), false);
  },
);

Deno.test("writeAtomically outwaits a reader of the old file, but not for ever", () => {
  const folder = scratchFolder();
  const { renameSync } = Deno;
  let refusals = 2;
  Deno.renameSync = (from, to) => {
    if (refusals-- > 0) throw new Deno.errors.PermissionDenied("Access is denied. (os error 5)");
    renameSync(from, to);
  };
  try {
    writeAtomically(`${folder}/file`, "old");
    refusals = Infinity;
    assertThrows(() => writeAtomically(`${folder}/file`, "new"), WriteError, "access is denied");
  } finally {
    Deno.renameSync = renameSync;
  }
  assertEquals([listFolder(folder), Deno.readTextFileSync(`${folder}/file`)], [["file"], "old"]);
});

Deno.test("writeAtomically on a full disk leaves the old file and no litter", () => {
  const folder = scratchFolder();
  writeAtomically(`${folder}/file`, "old");
  const { writeSync } = Deno.FsFile.prototype;
  Deno.FsFile.prototype.writeSync = () => {
    throw new Error("No space left on device (os error 28)");
  };
  try {
    const write = () => writeAtomically(`${folder}/file`, "new");
    assertThrows(write, WriteError, '/file": no space left on device');
  } finally {
    Deno.FsFile.prototype.writeSync = writeSync;
  }
  assertEquals([listFolder(folder), Deno.readTextFileSync(`${folder}/file`)], [["file"], "old"]);
});

Deno.test("appendText on a disk that fills adds nothing, so that it can be tried again", () => {
  const path = `${scratchFolder()}/log`;
  appendText(path, "one ");
  const { writeSync } = Deno.FsFile.prototype;
  Deno.FsFile.prototype.writeSync = function (bytes) {
    if (bytes.length < 3) throw new Error("No space left on device (os error 28)");
    return writeSync.call(this, bytes.subarray(0, 1));
  };
  try {
    assertThrows(() => appendText(path, "two"), WriteError, "no space left");
  } finally {
    Deno.FsFile.prototype.writeSync = writeSync;
  }
  appendText(path, "two");
  assertEquals(Deno.readTextFileSync(path), "one two");
});

Deno.test("writeAtomically refuses a folder, and a path in a missing one", () => {
  const folder = scratchFolder();
  assertThrows(() => writeAtomically(folder, ""), WriteError, "Cannot write");
  assertThrows(() => writeAtomically(`${folder}/no/file`, ""), WriteError, "no such folder");
});

Deno.test("paths come apart into folder, stem and extension", () => {
  const parts = (path: string): string[] => [folderOf(path), stemOf(path), extensionOf(path)];
  assertEquals(parts("a.b/Tutor.2.LVL"), ["a.b", "Tutor.2", ".lvl"]);
  assertEquals(parts(".hidden"), [".", ".hidden", ""]);
  assertEquals(["a/b", "a/", "a/.", ""].map(lastPartOf), ["b", "", ".", ""]);
});

Deno.test("dataFolder is the platform's usual one, unless LASERTANK_HOME is set", () => {
  const on = (os: string, variables: Record<string, string> = {}): string =>
    dataFolder((name) => name === "HOME" ? "/h" : variables[name], os);
  assertEquals(on("linux"), "/h/.local/share/laserTank");
  assertEquals(on("linux", { XDG_DATA_HOME: "/x", LASERTANK_HOME: "" }), "/x/laserTank");
  assertEquals(on("darwin"), "/h/Library/Application Support/laserTank");
  assertEquals(on("windows", { APPDATA: "C:/A" }), "C:/A/laserTank");
  assertEquals(on("windows", { LASERTANK_HOME: "mine" }), "mine");
});

Deno.test("pathAsTyped takes a backslash after the tilde on Windows alone", () => {
  const on = (os: string, path: string): string => pathAsTyped(path, () => "H", os);
  assertEquals(["~\\a", "~/a", "~", "~a"].map((path) => on("windows", path)), [
    "H\\a",
    "H/a",
    "H",
    "~a",
  ]);
  assertEquals(["~\\a", "~/a"].map((path) => on("linux", path)), ["~\\a", "H/a"]);
});

Deno.test("haveSameId does not trust ids that may have been rounded", () => {
  const same = (a: number | null, b = a) => haveSameId({ dev: 1, ino: a }, { dev: 1, ino: b });
  assertEquals([same(7), same(7, 8), same(2 ** 53), same(null)], [
    true,
    false,
    undefined,
    undefined,
  ]);
});

Deno.test("a name that Windows refuses gets a cause in our words", () => {
  const refuse = () => {
    throw new Error(
      "The filename, directory name, or volume label syntax is incorrect. (os error 123)",
    );
  };
  assertThrows(() => reading("a", refuse, "windows"), InputError, "the name is too long, or has");
  assertThrows(() => reading("a", refuse, "linux"), InputError, "syntax is incorrect");
});

Deno.test("pathAsTyped takes a file as terminals write one that is dropped on them", () => {
  const on = (os: string, path: string): string => pathAsTyped(path, () => "H", os);
  assertEquals(on("linux", "'/my packs/a (1).lvl' "), "/my packs/a (1).lvl");
  assertEquals(on("darwin", "/my\\ packs/a\\ \\(1\\).lvl "), "/my packs/a (1).lvl");
  assertEquals(on("windows", '"C:\\my packs\\a.lvl"'), "C:\\my packs\\a.lvl");
  assertEquals(on("windows", "\\\\server\\(old)\\a.lvl"), "\\\\server\\(old)\\a.lvl");
  assertEquals(on("linux", "Jim's pack.lvl"), "Jim's pack.lvl");
});
