/** A folder with a pack, and the commands run on it in this process. */
import { runCli } from "../../../../lib/cli/mod.ts";
import { makeHighScores } from "../../../../lib/games/puzzle/formats/high_scores.ts";
import { makeLpb, parseLpb } from "../../../../lib/games/puzzle/formats/lpb.ts";
import { Archive } from "../../../../lib/games/puzzle/cli/solve/archive/archive.ts";
import { readPack, writePack } from "../../../../lib/games/puzzle/packs/pack_files.ts";
import { readScores } from "../../../../lib/games/puzzle/packs/score_files.ts";
import { bestText, PackProgress } from "../../../../lib/games/puzzle/progress/pack_progress.ts";
import { Settings } from "../../../../lib/shell/settings.ts";
import { Store } from "../../../../lib/storage/store.ts";
import { scratchFolder } from "../../../support/program.ts";
import { levelOf } from "../play/table.ts";

/** Each is won only by its own number of moves, so no level's keys give its score on another. */
export const ROADS = ["One", "Two", "Three", "Four"].map((name, index) =>
  levelOf(name, [`T${".".repeat(index)}F`])
);

/** Wins the road of that many moves. The shots are wasted, and tell one win from another. */
export function roadWin(moves: number, shots: number) {
  return { moves, shots, keys: "F".repeat(shots) + "R".repeat(moves + 1) };
}

export class Desk {
  readonly folder = scratchFolder();
  readonly home = scratchFolder();
  readonly packName = "p.lvl";

  constructor() {
    writePack(this.path(this.packName), ROADS);
  }

  /** With the player's name in the settings. */
  static async of(name: string): Promise<Desk> {
    const desk = new Desk();
    await desk.set({ name });
    return desk;
  }

  async set(changes: Record<string, string>): Promise<void> {
    const { store } = this;
    new Settings(store).change(changes);
    await store.finish();
  }

  get store(): Store {
    return new Store(this.home, (warning) => {
      throw new Error(warning);
    });
  }

  path(name: string): string {
    return `${this.folder}/${name}`;
  }

  progress(name = this.packName): PackProgress {
    return new PackProgress(this.store, readPack(this.path(name)));
  }

  /** As `levels` shows them. */
  bests(name = this.packName): string[] {
    const progress = this.progress(name);
    return Array.from({ length: progress.pack.count }, (_, at) => bestText(progress.best(at + 1)));
  }

  async play(level: number, win: ReturnType<typeof roadWin>, kind: "own" | "helped" = "own") {
    const { store } = this;
    new PackProgress(store, readPack(this.path(this.packName))).recordWin(level, win, kind);
    await store.finish();
  }

  /** What `solve --out` does with a win that the search has found. */
  async solve(level: number, win: ReturnType<typeof roadWin>, out: string): Promise<void> {
    const pack = readPack(this.path(this.packName));
    const archive = new Archive(this.path(out), pack, [level], { warn() {}, onFailure() {} });
    archive.keep(level, win);
    await archive.close(new Promise(() => {}));
  }

  record(name: string, moves: number, shots: number, author: string): void {
    Deno.mkdirSync(this.path(name).replace(/[^/]*$/, ""), { recursive: true });
    const { keys } = roadWin(moves, shots);
    const recording = { name: ROADS[moves - 1]!.name, level: moves, keys, author };
    Deno.writeFileSync(this.path(name), makeLpb(recording));
  }

  /** Its signature and its number of shots. */
  recording(name: string): string {
    const { author, keys } = parseLpb(Deno.readFileSync(this.path(name)));
    return `${author} ${keys.lastIndexOf("F") + 1}`;
  }

  /** Each is `moves/shots initials`, or empty. */
  writeScores(name: string, ...entries: string[]): void {
    const scores = entries.map((entry) => {
      const [moves, shots, initials = ""] = entry.split(/[/ ]/);
      return entry ? { moves: Number(moves), shots: Number(shots), initials } : undefined;
    });
    Deno.writeFileSync(this.path(name), makeHighScores(scores));
  }

  scores(name: string): string[] {
    return readScores(this.path(name)).map((s) => s ? `${s.moves}/${s.shots} ${s.initials}` : "");
  }

  /** Words that begin with `./` are paths in the folder. */
  async run(line: string): Promise<{ code: number; text: string }> {
    const words = line.split(" ").map((word) => word.replace(/^\.\//, () => this.path("")));
    let text = "";
    const pipe = {
      isTerminal: () => false,
      writeSync: (bytes: Uint8Array) => (text += new TextDecoder().decode(bytes), bytes.length),
    };
    // The real environment is shared with the tests that run beside these.
    const { get } = Deno.env;
    Deno.env.get = (name) => name === "LASERTANK_HOME" ? this.home : get(name);
    for (const stream of [Deno.stdout, Deno.stderr]) Object.assign(stream, pipe);
    try {
      return { code: await runCli(words), text };
    } finally {
      Deno.env.get = get;
      for (const stream of [Deno.stdout, Deno.stderr]) {
        for (const name of Object.keys(pipe)) Reflect.deleteProperty(stream, name);
      }
    }
  }
}
