import { assert, assertEquals, assertMatch, assertStringIncludes, assertThrows } from "@std/assert";
import { createHash } from "node:crypto";
import { pathToFileURL } from "node:url";
import { programEntries, withPins } from "../../scripts/bundle.ts";
import { librariesOf, licenceOf } from "../../scripts/licences.ts";
import { refuseFloating } from "../../scripts/package.ts";
import { choosePackages, pinnedPackages, projectPath } from "../../scripts/packages.ts";
import { run } from "../../scripts/processes.ts";
import { scratchFolder } from "../support/program.ts";

Deno.test("every library of the program is found, pinned and licensed, and none of the tests", async () => {
  const { main, workers } = programEntries();
  const libraries = await withPins((flags) => librariesOf([main, ...workers], flags));
  refuseFloating(libraries, pinnedPackages(await choosePackages(), "npm"));
  const texts = new Map<string, string>();
  for (const library of libraries) texts.set(library.name, (await licenceOf(library)).text);

  for (const [name, text] of texts) assertMatch(text, /permission|MIT|licen[cs]e/i, name);
  assert(texts.has("iobuffer"), "a library's own dependency");
  assertStringIncludes(texts.get("gifenc")!, "Matt DesLauriers");
  assertStringIncludes(texts.get("omggif")!, "Dean McNamee", "which has no licence file");
  assertStringIncludes(texts.get("sixel")!, "Photopea", "from whom it took a file");
  assert(!texts.has("fast-check") && !texts.has("nanotar"));
});

Deno.test("refuseFloating names a library that has no pin, or another", () => {
  const library = {
    registry: "npm",
    name: "zip",
    version: "1.2.0",
    root: "",
    sources: () => [],
  } as const;
  refuseFloating([library], ["npm:zip@1.2.0"]);
  for (const pins of [[], ["npm:zip@1.1.0"]]) {
    assertThrows(() => refuseFloating([library], pins), Error, "npm:zip@1.2.0");
  }
});

Deno.test("a package of JSR gives its licence file and its notices, and so do those that it uses", async () => {
  const packages: Record<string, Record<string, string>> = {
    "@a/top": {
      "/mod.ts": `// Copyright the top's authors\nexport * from "jsr:@b/under@^1";`,
      "/LICENSE": "The top's licence",
    },
    "@b/under": { "/mod.ts": "/** Copyright the under's authors */\nexport const one = 1;" },
  };
  const served = new Map<string, string>();
  for (const [name, files] of Object.entries(packages)) {
    const manifest: Record<string, unknown> = {};
    for (const [path, text] of Object.entries(files)) {
      const checksum = `sha256-${createHash("sha256").update(text).digest("hex")}`;
      manifest[path] = { size: text.length, checksum };
      served.set(`/${name}/1.0.0${path}`, text);
    }
    served.set(`/${name}/meta.json`, JSON.stringify({ versions: { "1.0.0": {} } }));
    served.set(
      `/${name}/1.0.0_meta.json`,
      JSON.stringify({ manifest, exports: { ".": "./mod.ts" } }),
    );
  }
  await using registry = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    ({ url }) => {
      const text = served.get(new URL(url).pathname);
      return new Response(text, { status: text ? 200 : 404 });
    },
  );

  const script = `
    import { librariesOf, licenceOf } from "${pathToFileURL(projectPath("scripts/licences.ts"))}";
    const found = await librariesOf(["jsr:@a/top@1.0.0"], ["--no-config"]);
    console.log(JSON.stringify(await Promise.all(found.map(licenceOf))));`;
  const env = { JSR_URL: `http://127.0.0.1:${registry.addr.port}`, DENO_DIR: scratchFolder() };
  assertEquals(JSON.parse(await run(Deno.execPath(), ["eval", "--no-config", script], env)), [
    { title: "@a/top 1.0.0", text: "The top's licence\n\nCopyright the top's authors" },
    { title: "@b/under 1.0.0", text: "Copyright the under's authors" },
  ]);
});
