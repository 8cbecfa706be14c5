/** Paths as the system writes them: on Windows, with backslashes, a drive and wildcards. */
import { assertEquals, assertStringIncludes } from "@std/assert";
import { join } from "node:path";
import { listFolder } from "../../lib/storage/files.ts";
import { runProgram, scratchFolder } from "../support/program.ts";

function desk() {
  const cwd = scratchFolder();
  Deno.mkdirSync(join(cwd, "my wins"));
  for (const name of ["a.moves", "B.MOVES"]) {
    Deno.writeTextFileSync(join(cwd, "my wins", name), "1 UFUUU\n");
  }
  return { cwd, run: (...args: string[]) => runProgram(args, { cwd }) };
}

Deno.test("verify and import expand wildcards on Windows, and only there", async () => {
  const { cwd, run } = desk();
  const pattern = join("my wins", "*.moves");
  const verified = await run("verify", "builtin", pattern, join(cwd, "my wins", "?.moves"));
  const imported = await run("import", "builtin", pattern);
  if (Deno.build.os === "windows") {
    assertStringIncludes(verified.stdout, "Won: 4 of 4");
    assertEquals([verified.code, imported.code], [0, 0]);
  } else {
    for (const { stderr } of [verified, imported]) assertStringIncludes(stderr, "no such file");
  }
});

Deno.test("a path that ends in the system's separator is a folder to fill", async () => {
  const { cwd, run } = desk();
  const out = join(cwd, "new", "deep", "/");
  const { code } = await run("convert", join("my wins", "a.moves"), out, "--pack", "builtin");
  assertEquals([code, listFolder(out).length], [0, 1]);
  assertEquals((await run("verify", "builtin", out)).code, 0);
});

Deno.test("a folder that is named as the output is called one, and left alone", async () => {
  const { cwd, run } = desk();
  for (const [command, name] of [["convert", "dir.lvl"], ["picture", "dir.png"]] as const) {
    Deno.mkdirSync(join(cwd, name));
    const { stderr } = await run(command, "builtin", name, "--force");
    assertStringIncludes(stderr, "it is a folder");
    assertEquals(listFolder(join(cwd, name)), []);
  }
});
