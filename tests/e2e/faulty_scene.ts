/** A scene with faults on purpose: `c` crashes, `t` crashes in a timer, and `s` stalls. */
import { Arguments } from "../../lib/shell/arguments.ts";
import { launchScene } from "../../lib/cli/launch.ts";
import type { Scene } from "../../lib/shell/scene.ts";

const STALL_MS = 400;
const keys: string[] = [];

function crash(): never {
  throw new Error("Planted bug");
}

const scene: Scene = {
  usesMouse: true,
  commands: [],
  handle(input) {
    const command = input.type === "mouse"
      ? `${input.action}@${input.x},${input.y}`
      : input.type === "key"
      ? input.key
      : `paste:${input.text}`;
    keys.push(command);
    if (command === "c") crash();
    if (command === "t") setTimeout(crash);
    if (command === "s") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, STALL_MS);
    return {};
  },
  draw: (screen) => void screen.write(0, 0, `keys: ${keys.join(" ")}`),
};

Deno.exit(await launchScene(await Arguments.parse("", { flags: [], usage: [] }, []), () => scene));
