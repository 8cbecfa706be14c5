import { assertEquals } from "@std/assert";
import { unzipSync } from "fflate";
import { makeTarball, makeZip } from "../../scripts/package.ts";
import { pinnedPackages, projectPath } from "../../scripts/packages.ts";
import { run } from "../../scripts/processes.ts";
import { scratchFolder } from "../support/program.ts";
import { unixTests } from "../support/needs.ts";

const FILES = [
  { name: "play", data: new TextEncoder().encode("#!/bin/sh\necho played"), isProgram: true },
  { name: "docs/deep/page.md", data: new Uint8Array([0, 255, 10]) },
];

unixTests("tar and sh")(
  "the system's tar unpacks makeTarball's files whole, and the program runs",
  async () => {
    const folder = scratchFolder();
    Deno.writeFileSync(`${folder}/a.tar.gz`, makeTarball("game", FILES));
    await run("tar", ["-xzf", `${folder}/a.tar.gz`, "-C", folder]);
    assertEquals(await run(`${folder}/game/play`, []), "played\n");
    assertEquals(Deno.readFileSync(`${folder}/game/docs/deep/page.md`), FILES[1]!.data);
  },
);

Deno.test("makeZip puts every file in one folder", () => {
  const files = unzipSync(makeZip("game", FILES));
  assertEquals({ ...files }, {
    "game/play": FILES[0]!.data,
    "game/docs/deep/page.md": FILES[1]!.data,
  });
});

Deno.test("the adapters' import map has every npm package of deno.json, at the same version", () => {
  const offline = pinnedPackages(
    `--import-map=${projectPath("scripts/offline/import_map.json")}`,
    "npm",
  );
  const real = pinnedPackages(`--config=${projectPath("deno.json")}`, "npm");
  assertEquals(real.filter((pin) => !offline.includes(pin)), []);
  assertEquals([...real, ...offline].filter((pin) => !/@\d+\.\d+\.\d+$/.test(pin)), []);
  assertEquals(real.includes("npm:sixel@0.16.0"), true);
});
