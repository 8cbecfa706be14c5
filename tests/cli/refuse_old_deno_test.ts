import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { pathToFileURL } from "node:url";
import { projectPath } from "../../scripts/packages.ts";
import { scratchFolder } from "../support/program.ts";

const SOURCE = projectPath("lib/cli/refuse_old_deno.ts");

async function loadOn(version: string, path = SOURCE) {
  const script = `Object.defineProperty(Deno, "version", { value: { deno: "${version}" } });
    await import("${pathToFileURL(path)}");`;
  const args = ["eval", "--no-config", script];
  const { code, stderr } = await new Deno.Command(Deno.execPath(), { args }).output();
  return { code, message: new TextDecoder().decode(stderr) };
}

Deno.test("an old Deno is refused in one line, which names the lowest that the README does", async () => {
  const { code, message } = await loadOn("2.7.14");
  assertEquals(code, 1);
  assertMatch(message, /^laserTank needs Deno 2\.8\.0 or later, not 2\.7\.14: .*\n$/);
  assertStringIncludes(Deno.readTextFileSync(projectPath("README.md")), "Deno 2.8");
});

Deno.test("later versions are compared by number, and a bundle refuses none", async () => {
  const bundled = `${scratchFolder()}/main.js`;
  Deno.copyFileSync(SOURCE, bundled);
  const loads = [
    loadOn("2.8.0"),
    loadOn("2.10.0"),
    loadOn("3.0.0-rc.1"),
    loadOn("1.41.0", bundled),
  ];
  for (const result of await Promise.all(loads)) assertEquals(result, { code: 0, message: "" });
});
