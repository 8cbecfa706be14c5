import { assertEquals } from "@std/assert";
import {
  initialsOf,
  mayReplace,
  ownerOf,
  personalSignature,
} from "../../../../lib/games/puzzle/formats/signature.ts";

Deno.test("a signature is the player's by its whole, its initials or its name", () => {
  const cases = [
    ["MB  -Mary Brown", "mary  brown", "player"],
    ["MB  -Mary Brown", "MB", "player"],
    ["Mary Brown", "MB  -Mary Brown", "player"],
    ["MB  -Mary Brown", "MB  -Mike Black", "stranger"],
    ["Mary Brown", "Mary", "stranger"],
    ["WM  -Wolfeschlegelsteinhausenb", "Wolfeschlegelsteinhausenberger", "player"],
    ["Zoe\u0308", "Zoë", "player"],
    ["MB  -Mary Brown", "MB  -", "player"],
    ["MAB -Mary Brown", "MB  -Mary Brown", "player"],
    ["John-Paul", "Jean-Paul", "stranger"],
    ["Bob", "", "unknown"],
    ["laserTank", "Ada", "nobody"],
    [undefined, "Ada", "nobody"],
    [" HELP ", "Help", "help"],
    ["laserTank solver", "", "help"],
  ] as const;
  for (const [signature, player, owner] of cases) {
    assertEquals(ownerOf(signature, player), owner, `${signature} to ${player}`);
  }
});

Deno.test("initials mark help exactly if the signature does", () => {
  const signatures = ["MB  -Mary Brown", "Helpmann", "laserfan", "laserTank solver", "laserTank"];
  assertEquals(signatures.map(initialsOf), ["MB", "Hel", "las", "Help", ""]);
});

Deno.test("help replaces only help, and a person nobody else", () => {
  const replaced = (by: string) => ["Help", "", "Ada", "Bob"].filter((old) => mayReplace(by, old));
  assertEquals(["laserTank solver", "", "Ada"].map(replaced), [
    ["Help"],
    ["Help", ""],
    ["Help", "", "Ada"],
  ]);
});

Deno.test("personalSignature signs as the original does", () => {
  assertEquals(personalSignature("MB", "Mary Brown"), "MB  -Mary Brown");
  assertEquals(personalSignature("", "Mary Brown"), "Mary Brown");
  assertEquals(personalSignature("MB", "MB  -Mary Brown"), "MB  -Mary Brown");
  assertEquals(personalSignature("ABCD", "x".repeat(30)), `ABCD-${"x".repeat(25)}`);
});
