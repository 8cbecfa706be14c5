import { assertEquals } from "@std/assert";
import { rampage, SCREENS } from "../support/monkey.ts";
import { ptyTest } from "../support/pty.ts";

for (const screen of Object.keys(SCREENS)) {
  ptyTest(`the ${screen} screen survives random keys, clicks and resizes`, async (start) => {
    assertEquals((await rampage(start, screen, 400)).faults, []);
  });
}
