import { assertEquals, assertStringIncludes } from "@std/assert";
import { projectPath } from "../../scripts/packages.ts";
import { type TestContext, testContext } from "../support/scenes.ts";
import { SKIN_SETTING } from "../../lib/games/puzzle/settings.ts";
import { SPOCK_SETTING } from "../../lib/games/trek/settings.ts";

const SAMPLE = Deno.readTextFileSync(projectPath("tests/fixtures/settings/preferences_v1.json"));

function withStored(text: string): TestContext {
  const context = testContext();
  Deno.mkdirSync(`${context.home}/settings`);
  Deno.writeTextFileSync(`${context.home}/settings/preferences.json`, text);
  return context;
}

Deno.test("Settings opens version 1 of its format", () => {
  const { settings } = withStored(SAMPLE);
  assertEquals(settings.current, {
    colors: "256",
    artSize: "large",
    graphics: "auto",
    speed: "fast",
    layout: "QWERTY",
    sound: "off",
    name: "Zoë",
  });
  assertEquals([settings.path(SKIN_SETTING), settings.choice(SPOCK_SETTING)], ["", "auto"]);
});

Deno.test("Settings opens a file with graphics and a skin", () => {
  const path = projectPath("tests/fixtures/settings/preferences_v1_pixels.json");
  const { settings } = withStored(Deno.readTextFileSync(path));
  assertEquals([settings.current.graphics, settings.path(SKIN_SETTING)], [
    "sixel",
    "/home/zoe/skins/Comix.ltg",
  ]);
});

Deno.test("Settings leaves an impossible value at its default, and loses no other", () => {
  const { settings, warnings, home } = withStored(SAMPLE.replace("fast", "warp"));
  assertEquals(settings.current, { ...withStored(SAMPLE).settings.current, speed: "normal" });
  assertStringIncludes(warnings[0]!, "left at its default: speed is not");
  settings.change({ sound: "on" });
  assertEquals(testContext({ home }).settings.current, settings.current);
});

Deno.test("Settings of two copies keep each other's changes", () => {
  const first = testContext();
  const second = testContext({ home: first.home });
  assertEquals(second.settings.current.speed, "normal");
  first.settings.change({ speed: "slow" });
  second.settings.change({ name: "Al" });
  const { speed, name } = testContext({ home: first.home }).settings.current;
  assertEquals([speed, name], ["slow", "Al"]);
});
