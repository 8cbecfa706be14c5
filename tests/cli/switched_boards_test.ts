import { assertEquals } from "@std/assert";
import { readSwitches, rememberSwitch } from "../../lib/cli/switched_boards.ts";
import { Store } from "../../lib/storage/store.ts";
import { projectPath } from "../../scripts/packages.ts";
import { scratchFolder } from "../support/program.ts";

Deno.test("stored switches open, and a new one replaces only its own terminal's", async () => {
  const home = scratchFolder();
  Deno.mkdirSync(`${home}/terminals`);
  const fixture = projectPath("tests/fixtures/terminals/switches_v1.json");
  Deno.copyFileSync(fixture, `${home}/terminals/switches.json`);
  const warnings: string[] = [];
  const open = () => new Store(home, (warning) => warnings.push(warning));
  const store = open();
  rememberSwitch(store, { terminal: "Zellij", boards: "text", setting: "sixel" });
  await store.finish();
  assertEquals([readSwitches(open()), warnings], [[
    { terminal: "Zellij", boards: "text", setting: "sixel" },
    { terminal: "kitty", boards: "text", setting: "auto" },
  ], []]);
});
