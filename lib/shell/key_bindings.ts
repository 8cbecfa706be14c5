/** The keys that mean the same in every game. */
import type { Input } from "../terminal/keys.ts";

/** Key names to commands. */
export type Bindings = Readonly<Record<string, string>>;

export const DIRECTION_KEYS: Bindings = {
  up: "up",
  down: "down",
  left: "left",
  right: "right",
  w: "up",
  s: "down",
  a: "left",
  d: "right",
};

export const COMMON_KEYS: Bindings = { "?": "help", escape: "quit", q: "quit" };

export function boundCommand(bindings: Bindings, input: Input): string | undefined {
  return input.type === "key" && Object.hasOwn(bindings, input.key)
    ? bindings[input.key]
    : undefined;
}

/** How many rows a key or the wheel moves through a list that shows `page` rows at a time. */
export function scrollDistance(input: Input, page: number): number | undefined {
  const distances = new Map([
    ["up", -1],
    ["down", 1],
    ["wheel-up", -3],
    ["wheel-down", 3],
    ["pageup", -page],
    ["pagedown", page],
    ["home", -Infinity],
    ["end", Infinity],
  ]);
  return distances.get(input.type === "key" ? input.key : input.button);
}
