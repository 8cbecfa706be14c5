/** Seeded random keys, pastes, clicks and resizes, sent into each screen on a real pty. */
import { Random } from "../../lib/core/random.ts";
import { scratchFolder } from "./program.ts";
import { KEY, paste, pause, type Pty, type StartPty } from "./pty.ts";

/** The arguments that open each screen, in a folder that `prepare` has filled. */
export const SCREENS: Readonly<Record<string, readonly string[]>> = {
  menu: [],
  // No laser can reach the enemy in its corner, so the game cannot end.
  duel: ["walled.txt", "--no-animation"],
  arena: ["arena", "--seed", "1"],
  versus: ["versus", "--computer", "hard", "--seed", "1"],
  host: ["versus", "--host", "--listen", "127.0.0.1:0"],
  puzzle: ["puzzle"],
  workshop: ["puzzle"],
  levels: ["puzzle"],
  library: ["puzzle"],
  kitty: ["puzzle", "--graphics", "kitty"],
  sixel: ["arena", "--seed", "1", "--graphics", "sixel"],
  replay: ["replay", "builtin", "some.moves"],
  editor: ["edit", "new.ltp"],
  trek: ["trek", "--seed", "1"],
  war: ["trek", "--seed", "1", "--rules", "war"],
  battle: ["trek", "--seed", "6", "--rules", "war", "--graphics", "kitty"],
  twos: ["twos", "--seed", "1"],
};

/** For the screens that lie a key further on. */
const FIRST_KEYS: Readonly<Record<string, string>> = {
  workshop: "k",
  levels: "l",
  library: "o",
  battle: "nav to 5,4\r",
};

// No slash or tilde, so that whatever is typed into a "save as" stays in the scratch folder.
const CHARACTERS = [..."abcdefghijklmnoprstuvwxyzUWSDF0123456789 ,+-=[]?#<>*é猫"];
const SEQUENCES = ["Z", "H", "F", "3~", "5~", "6~", "20~", "1;2C", "1;5D"].map((end) =>
  `\x1b[${end}`
);
const CONTROLS = [
  KEY.enter,
  KEY.enter,
  KEY.tab,
  KEY.backspace,
  "\x01",
  "\x13",
  "\x15",
  "\x0f",
  "\x10",
];
const ARROWS = [KEY.up, KEY.down, KEY.left, KEY.right];
const ORDERS = [
  "nav 3 1",
  "lrs",
  "tor 5",
  "pha 300",
  "she 900",
  "dam",
  "com 1",
  "new",
  "brace",
  "3,5",
];
const PASTES = ["question", "UUFLLR", "niveau_été 猫\r\nsecond line", ""];
const SIZES = [[80, 24], [80, 24], [120, 40], [180, 72], [81, 25], [97, 31], [30, 8], [
  1,
  1,
]] as const;
const BATCH = 100;

export interface Rampage {
  /** Empty if all went well. */
  readonly faults: string[];
  /** The program's resident memory after each batch of inputs. */
  readonly megabytes: number[];
}

export async function rampage(start: StartPty, screen: string, inputs: number): Promise<Rampage> {
  const cwd = prepare();
  const random = new Random(inputs);
  const megabytes: number[] = [];
  const pty = start(SCREENS[screen]!, { cwd, env: { HOME: cwd } });
  await pty.waitFor(() => pty.terminal.buffer.active.type === "alternate");
  await pty.send(FIRST_KEYS[screen] ?? "");
  for (let sent = 0; sent < inputs; sent += BATCH) {
    const [width, height] = random.pick(SIZES);
    await pty.resize(width, height);
    await pty.send(
      Array.from({ length: BATCH }, () => randomInput(random, width, height)).join(""),
    );
    if (!await catchUp(pty)) break;
    megabytes.push((pty.status("VmRSS") ?? 0) / 1024);
  }
  await pty.send(KEY.ctrlC);
  const code = await pty.exitCode();
  const crash = code === 130 ? [] : [`exit code ${code}: ${pty.text()}`];
  return { faults: [...crash, ...pty.leftovers()], megabytes };
}

function prepare(): string {
  const folder = scratchFolder();
  Deno.writeTextFileSync(`${folder}/walled.txt`, "7 14\n5 1 r\n1 12 r\n1 11 b\n2 12 b\n");
  Deno.writeTextFileSync(`${folder}/some.moves`, "1 UFUUUU\n2 RRFFLLUUDDRRFF\n");
  return folder;
}

/** Never Escape or `q`, which would end the run; Ctrl-L's repaint marks the end of a batch. */
function randomInput(random: Random, width: number, height: number): string {
  const kind = random.integer(1, 20);
  if (kind <= 8) return random.pick(CHARACTERS);
  if (kind <= 13) return random.pick(ARROWS);
  if (kind <= 15) return random.pick(CONTROLS);
  if (kind === 16) return random.pick(SEQUENCES);
  if (kind === 17) return `${random.pick(ORDERS)}\r`;
  if (kind === 18 && random.chance(0.3)) return paste(random.pick(PASTES));
  const place = `${random.integer(1, width)};${random.integer(1, height)}`;
  return `\x1b[<${random.pick([0, 0, 2, 32, 34, 64, 65])};${place}${random.pick(["M", "M", "m"])}`;
}

/** Waits until the program has taken all that was sent. Says whether it is still running. */
async function catchUp(pty: Pty): Promise<boolean> {
  await pause(20); // The resize brings a repaint of its own.
  pty.output = pty.output.slice(-2000);
  const from = pty.output.length;
  await pty.send("\x0c");
  await pty.waitFor(() => pty.output.includes("\x1b[2J", from) || !pty.status("Pid"));
  return pty.status("Pid") !== undefined;
}
