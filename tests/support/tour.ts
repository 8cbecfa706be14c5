/** Visiting every screen that keys lead to, and noticing text that does not fit. */
import { cached } from "../../lib/core/cached.ts";
import type { View } from "../../lib/shell/scene.ts";
import { Screen } from "../../lib/terminal/screen.ts";
import type { Driver } from "./scenes.ts";

interface Stop {
  /** The keys that first led here. */
  readonly route: readonly string[];
  readonly untried: string[];
  /** Where the others have led. */
  readonly exits: Map<string, Stop>;
}

/** No command has these, but they scroll a page or move along a list. */
const OTHER_KEYS = ["end", "down"];
const PRINTABLE = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index));

/**
 * Presses each key of each screen that it comes to, and calls `look` after every one. A screen is a
 * scene and a dialog with a set of commands, so new ones are found without being listed anywhere.
 * It does not try the keys of those that are not `isWithin` it. Returns how many it found.
 */
export async function tour(
  open: () => Promise<Driver>,
  look: (driver: Driver) => void,
  isWithin = (_driver: Driver) => true,
): Promise<number> {
  const stops = new Map<string, Stop>();
  let [driver, route] = [await open(), [] as string[]];
  function arrive(): Stop | undefined {
    if (driver.done) return undefined;
    look(driver);
    const stop = () => ({
      route: [...route],
      untried: isWithin(driver) ? keysOf(driver) : ["escape"],
      exits: new Map(),
    });
    return cached(stops, nameOf(driver), stop);
  }
  for (let stop = arrive();;) {
    let key = stop && (stop.untried.shift() ?? takeExit(stop));
    if (key === undefined) {
      stop = [...stops.values()].find(({ untried }) => untried.length > 0);
      if (!stop) return stops.size;
      [driver, route, key] = [await open(), [...stop.route], stop.untried.shift()!];
      for (const earlier of route) await driver.press(earlier).settled();
    }
    route.push(key);
    await driver.press(key).settled();
    const next = arrive();
    if (next && next !== stop) stop!.exits.set(key, next);
    stop = next;
  }
}

/** The first key of the shortest known way to untried keys, which is quicker than starting anew. */
function takeExit(from: Stop): string | undefined {
  const firstKeys = new Map<Stop, string | undefined>([[from, undefined]]);
  for (const [stop, first] of firstKeys) {
    // It may lead elsewhere this time, and is noted again if it leads anywhere.
    if (stop.untried.length > 0) return from.exits.delete(first!), first;
    for (const [key, next] of stop.exits) {
      if (!firstKeys.has(next)) firstKeys.set(next, first ?? key);
    }
  }
}

function nameOf({ scene, dialog }: Driver): string {
  const words = ({ commands }: View) =>
    commands.filter(({ name }) => !/^\d/.test(name)).map(({ name, label }) => name + label);
  return JSON.stringify([scene.constructor.name, words(scene), dialog && words(dialog)]);
}

/** One for each command, in the player's layout. */
function keysOf({ session, scene, dialog }: Driver): string[] {
  const table = session.tableOf(dialog ?? scene);
  const usual = ["help", "quit"].flatMap((name) => table.named(name) ?? []);
  // An accepted line may be a path, and be written to. A picture is written unasked.
  const commands = [...(dialog ?? scene).commands, ...usual].filter(({ name }) =>
    name !== "accept" && name !== "picture"
  );
  const named = [...commands.map(({ keys }) => keys), ...Object.values(scene.originalKeys ?? {})]
    .join(" ").split(" ");
  const keys = new Map([...named, ...PRINTABLE].map((key) => [table.forKey(key)?.name, key]));
  return [...new Set([...OTHER_KEYS, ...commands.flatMap(({ name }) => keys.get(name) ?? [])])];
}

/** Whatever `draw` writes that passes an edge, or has been shortened with an ellipsis. */
export function cutText(draw: () => void): string[] {
  const cut: string[] = [];
  const { write } = Screen.prototype;
  Screen.prototype.write = function (x, y, text, style) {
    const end = write.call(this, x, y, text, style);
    const [left, right] = [x + text.search(/\S/), end - (text.length - text.trimEnd().length)];
    const isClipped = left < 0 || right > this.width || y < 0 || y >= this.height;
    if (text.trim() !== "" && (isClipped || text.includes("…"))) cut.push(text);
    return end;
  };
  try {
    draw();
  } finally {
    Screen.prototype.write = write;
  }
  return cut;
}
