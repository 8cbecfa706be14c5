/** Tag, a whole game on the shell alone: catch the quarry, which moves on every tick. */
import { clamp, neighbour, type Point, samePoint } from "../../lib/core/grid.ts";
import { Random } from "../../lib/core/random.ts";
import { asInteger, asObject } from "../../lib/core/shape.ts";
import { directionCommands } from "../../lib/shell/commands.ts";
import { drawHints, drawNotice } from "../../lib/shell/drawing.ts";
import type { GameCard, GameOptions } from "../../lib/shell/game_card.ts";
import type { Command, Game, GameContext, Reply } from "../../lib/shell/scene.ts";
import { type KeptFormat, Shelf } from "../../lib/storage/shelf.ts";

const SIDE = 5;
const CATCHES_TO_WIN = 3;

interface Chase {
  you: Point;
  quarry: Point;
  catches: number;
  random: number;
}

const FORMAT: KeptFormat<Chase> = {
  name: "tag",
  version: 1,
  isInProgress: ({ catches }) => catches < CATCHES_TO_WIN,
  decode(data) {
    const { you, quarry, catches, random } = asObject(data, "the chase");
    const [caught, state] = [asInteger(catches, "catches"), asInteger(random, "random")];
    return { you: asPoint(you), quarry: asPoint(quarry), catches: caught, random: state };
  },
};

function asPoint(data: unknown): Point {
  const { x, y } = asObject(data, "a place");
  return { x: asInteger(x, "x"), y: asInteger(y, "y") };
}

function newChase(random: number): Chase {
  return { you: { x: 0, y: 0 }, quarry: { x: 2, y: 0 }, catches: 0, random };
}

function openTag(context: GameContext, { seed = context.newSeed(), resume }: GameOptions): Game {
  const shelf = new Shelf(context, FORMAT);
  const kept = (resume ? shelf.resume() : undefined) ?? shelf.begin(newChase(seed));

  function move(who: "you" | "quarry", { x, y }: Point): Reply {
    const chase = kept.value;
    chase[who] = { x: clamp(x, 0, SIDE - 1), y: clamp(y, 0, SIDE - 1) };
    if (!samePoint(chase.you, chase.quarry)) return {};
    chase.quarry = { x: (x + 2) % SIDE, y: chase.you.y };
    const done = ++chase.catches === CATCHES_TO_WIN;
    return { text: [done ? "You win!" : "Caught!"], done };
  }

  function restart(): Reply {
    kept.value = newChase(seed);
    return { text: ["A new chase."] };
  }

  function describe(): string[] {
    const { you, quarry, catches } = kept.value;
    const cells = Array.from({ length: SIDE }, () => Array(SIDE).fill("."));
    cells[quarry.y]![quarry.x] = "*";
    cells[you.y]![you.x] = "@";
    return [...cells.map((row) => row.join("")), `Catches: ${catches}`];
  }

  const answers = [{ name: "yes", keys: "y", label: "start again", run: restart }];
  const commands: Command[] = [
    ...directionCommands(
      { label: "run", help: "run that way" },
      (direction) => move("you", neighbour(kept.value.you, direction)),
    ),
    {
      name: "new",
      keys: "n",
      label: "new",
      help: "a new chase",
      run: () => ({ question: { title: "New chase", text: "Give this one up?", answers } }),
    },
  ];

  return {
    help: { title: "Tag", about: [`Catch the * ${CATCHES_TO_WIN} times.`] },
    commands,
    describe,
    tickMs: 500,
    tick() {
      const random = new Random(kept.value.random);
      const { x, y } = kept.value.quarry;
      const to = { x: x + random.integer(-1, 1), y: y + random.integer(-1, 1) };
      kept.value.random = random.state;
      return move("quarry", to);
    },
    draw(screen, { table, notice }) {
      describe().forEach((row, y) => screen.write(0, y, row));
      drawNotice(screen.region({ x: 0, y: SIDE + 1, width: screen.width, height: 1 }), notice);
      drawHints(screen, 0, screen.height - 1, table.hints());
    },
    save: () => kept.save(),
  };
}

export const card: GameCard<Game> = {
  title: "Tag",
  blurb: "Catch what will not keep still",
  overview: () => ({ progress: "", drawPreview: (screen) => screen.write(0, 0, "@ *") }),
  open: openTag,
};
