/** Whose a solution is, through random chains of the commands that carry one. */
import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { zipSync } from "fflate";
import { Workspace } from "../../../../lib/games/puzzle/editor/files/workspace.ts";
import { isHelp, ownerOf, signatureOf } from "../../../../lib/games/puzzle/formats/signature.ts";
import { ownPacks } from "../../../../lib/games/puzzle/packs/own_packs.ts";
import { readPack } from "../../../../lib/games/puzzle/packs/pack_files.ts";
import { PackProgress } from "../../../../lib/games/puzzle/progress/pack_progress.ts";
import { readScores } from "../../../../lib/games/puzzle/packs/score_files.ts";
import { readSolutions } from "../../../../lib/games/puzzle/packs/solution_files.ts";
import { isFile, isFolder, listFolder } from "../../../../lib/storage/files.ts";
import { levelOf } from "../play/table.ts";
import { Desk, ROADS, roadWin } from "./desk.ts";

/** A win's shots say who really made it, whatever any file says: see `makerOf`. */
const MAKERS = ["help", "Ada", "Bob"] as const;
type Maker = typeof MAKERS[number];

const FOLDERS = ["", "a", "b"];
const PLACES = [...FOLDERS, "x.moves", "y.moves"];

const place = fc.constantFrom(...PLACES);
const folder = fc.constantFrom(...FOLDERS);
const level = fc.integer({ min: 0, max: 2 });
const waste = fc.integer({ min: 0, max: 3 });
const step = <Kind extends string, Rest extends object>(
  kind: Kind,
  rest: { [Key in keyof Rest]: fc.Arbitrary<Rest[Key]> },
) => fc.record<Rest>(rest).map((values) => ({ kind, ...values }));

const anyStep = fc.oneof(
  step("play", { level, waste, helped: fc.boolean() }),
  step("prove", { level, waste, helped: fc.boolean() }),
  step("solve", { level, waste, to: place }),
  step("receive", { level, waste, to: folder }),
  step("convert", { from: place, to: place }),
  step("import", { from: place }),
  step("move in", { from: folder }),
  step("update", {}),
  step("note", { level, waste }),
  step("export", { to: folder, flag: fc.constantFrom("", " --player Ada", " --records") }),
  step("export", { to: fc.constant(""), flag: fc.constant("") }),
  step("edit", { level, change: fc.constantFrom("move", "delete", "redraw") }),
);
type Step = typeof anyStep extends fc.Arbitrary<infer Value> ? Value : never;

function makerOf(shots: number): Maker {
  return MAKERS[shots % MAKERS.length]!;
}

class Chain {
  /** By a road's moves, the fewest shots that Ada has won it with, on record. */
  readonly #adasBests = new Map<number, number>();
  /** The roads that Ada has won, with or without help, or that the solver has. */
  readonly #won = new Set<number>();

  constructor(readonly desk: Desk) {
    this.desk.writeScores("p.ghs", "1/5 Ace", "2/5 Ace", "3/5 Ace", "4/5 Ace");
  }

  async take(step: Step): Promise<void> {
    const before = this.#personsFiles();
    await this.#do(step);
    this.#checkProgress();
    this.#checkCopies();
    this.#checkFiles();
    if (step.kind === "edit" || step.kind === "prove") return; // Proofs go with their levels.
    const after = this.#personsFiles();
    for (const [where, shots] of before) {
      assert(after.get(where)! <= shots, `${where}: a person's win was displaced`);
    }
  }

  async #do(step: Step): Promise<unknown> {
    const { desk } = this;
    const workspace = Workspace.ofFile(desk.path("p.lvl"), ROADS[0]!, () => {});
    const { document } = workspace;
    document.select("level" in step ? step.level % document.count : 0);
    const [number, moves] = [document.index + 1, this.#movesOf(document.level.name)];
    const winBy = (maker: Maker) => {
      if (maker !== "Bob") this.#won.add(moves);
      return roadWin(moves, MAKERS.indexOf(maker) + 3 * ("waste" in step ? step.waste : 0));
    };
    const isRedrawn = moves === 0;
    switch (step.kind) {
      case "play":
        if (isRedrawn) return;
        return desk.play(
          number,
          winBy(step.helped ? "help" : "Ada"),
          step.helped ? "helped" : "own",
        );
      case "prove": {
        if (isRedrawn) return;
        const proof = winBy(step.helped ? "help" : "Ada").keys;
        document.edit({ ...document.level, proof, prover: signatureOf("Ada", step.helped) });
        return workspace.writeTo(desk.path("p.lvl"));
      }
      case "solve":
        // A folder is refused if it has another level's recording under this one's name.
        return isRedrawn || await desk.solve(number, winBy("help"), step.to).catch(this.#refusal);
      case "receive":
        for (let copy = 1; !isRedrawn; copy++) {
          const name = `${step.to}/p_000${number}${copy > 1 ? `_${copy}` : ""}.lpb`;
          if (!isFile(desk.path(name))) {
            return desk.record(name, moves, winBy("Bob").shots, "BB  -Bob");
          }
        }
        return;
      case "convert":
        return desk.run(`convert ./${step.from} ./${step.to} --pack ./p.lvl`);
      case "import":
        return desk.run(`import ./p.lvl ./${step.from}`);
      case "move in":
        return desk.run(`import ./${step.from}`);
      case "update": {
        const files = ["p.lvl", "p.ghs"].map((name) => [name, Deno.readFileSync(desk.path(name))]);
        Deno.writeFileSync(desk.path("update.zip"), zipSync(Object.fromEntries(files)));
        return desk.run("import ./update.zip");
      }
      case "note":
        // Bob's own copy of the pack, with his scores, lies in a folder of Ada's.
        Deno.mkdirSync(desk.path("bob"), { recursive: true });
        Deno.copyFileSync(desk.path("p.lvl"), desk.path("bob/p.lvl"));
        return desk.writeScores(
          "bob/p.hs",
          ...Array(number - 1).fill(""),
          isRedrawn ? "" : `${moves}/${winBy("Bob").shots} BB`,
        );
      case "export":
        return desk.run(`export ./p.lvl ./${step.to}${step.flag}`);
      case "edit":
        if (step.change === "move") document.moveTo(document.count - 1);
        else if (step.change === "delete" && document.count > 1) document.remove();
        else document.edit(levelOf("Redrawn", ["T#F"]));
        return workspace.writeTo(desk.path("p.lvl"));
    }
  }

  #refusal(error: Error): void {
    if (!error.message.startsWith("Cannot replace")) throw error;
  }

  #movesOf(name: string): number {
    return ROADS.findIndex((road) => road.name === name) + 1;
  }

  #checkProgress(): void {
    const progress = this.desk.progress();
    for (let number = 1; number <= progress.pack.count; number++) {
      const moves = this.#movesOf(progress.pack.summary(number).name);
      const best = progress.best(number);
      assertEquals(progress.worldRecord(number)?.moves ?? 0, moves, "a record is misplaced");
      assertEquals(progress.isSolved(number), best !== undefined);
      const known = this.#adasBests.get(moves);
      if (known !== undefined) assert(best && !best.helped && best.shots <= known, "a win is lost");
      if (!best) continue;
      assert(this.#won.has(moves) && best.moves === moves, "a level that was never won is solved");
      assertEquals(makerOf(best.shots), best.helped ? "help" : "Ada");
      if (!best.helped) this.#adasBests.set(moves, best.shots);
    }
  }

  /** Bob's copy of the pack, and those in the library. */
  #checkCopies(): void {
    const { store } = this.desk;
    for (const path of [...ownPacks(store), this.desk.path("bob/p.lvl")].filter(isFile)) {
      const progress = new PackProgress(store, readPack(path));
      for (let number = 1; number <= progress.pack.count; number++) {
        const [best, record] = [progress.best(number), progress.worldRecord(number)];
        const moves = this.#movesOf(progress.pack.summary(number).name);
        if (record) assertEquals(record.moves, moves, "a record is misplaced");
        if (!best) continue;
        assertEquals([best.moves, makerOf(best.shots)], [moves, best.helped ? "help" : "Ada"]);
      }
    }
  }

  #checkFiles(): void {
    for (const { path, author, shots } of this.#everything()) {
      const owner = ownerOf(author, "Ada");
      const expected = { help: "help", Ada: "player", Bob: "stranger" }[makerOf(shots)];
      assertEquals(owner, expected, `${path} is signed "${author}"`);
      assert(owner !== "stranger" || !path.endsWith(".hs"), `${path} has a stranger's score`);
    }
  }

  /** The fewest shots of each person on each road, in each place. */
  #personsFiles(): Map<string, number> {
    const bests = new Map<string, number>();
    for (const { path, author, moves, shots } of this.#everything()) {
      const where = `${path.replace(/[^/]*\.lpb$/, "")} ${makerOf(shots)} ${moves}`;
      if (!isHelp(author)) bests.set(where, Math.min(shots, bests.get(where) ?? Infinity));
    }
    return bests;
  }

  #everything(): { path: string; author?: string; moves: number; shots: number }[] {
    const paths = FOLDERS.map((name) => this.desk.path(name)).filter(isFolder)
      .flatMap((folder) => listFolder(folder).map((name) => `${folder}/${name}`));
    return paths.flatMap((path) => {
      if (path.endsWith(".hs")) {
        return readScores(path).flatMap((s) => s ? { ...s, path, author: s.initials } : []);
      }
      if (!/\.(lpb|moves)$/.test(path) || Deno.statSync(path).size === 0) return [];
      return readSolutions(path).map(({ keys, author }) => {
        const shots = keys.lastIndexOf("F") + 1;
        return { path, author, shots, moves: keys.length - shots - 1 };
      });
    });
  }
}

Deno.test("no chain of commands changes whose a win is, loses one or makes one up", async () => {
  const chains = fc.array(anyStep, { minLength: 12, maxLength: 24 });
  const property = fc.asyncProperty(chains, async (steps) => {
    const chain = new Chain(await Desk.of("Ada"));
    for (const step of steps) await chain.take(step);
  });
  await fc.assert(property, { seed: 21, numRuns: 40 });
});
