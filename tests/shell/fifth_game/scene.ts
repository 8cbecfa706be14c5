import type { Art } from "../../../lib/board/art.ts";
import { type Board, BoardLayout } from "../../../lib/board/layout.ts";
import { directionCommands } from "../../../lib/shell/commands.ts";
import type { GameContext } from "../../../lib/shell/definition.ts";
import { drawHints, drawNotice } from "../../../lib/shell/drawing.ts";
import type { GameInHand } from "../../../lib/shell/keeping.ts";
import type { Command, Reply, Scene, Status } from "../../../lib/shell/scene.ts";
import { GOOD, MUTED } from "../../../lib/shell/theme.ts";
import type { Screen } from "../../../lib/terminal/screen.ts";
import { cellsOf, type Chase, type ChaseEvent, flee, move, newChase, SIDE } from "./rules.ts";
import { CHASE_FORMAT } from "./saves.ts";

const ART: Art<string> = {
  cell: { width: 2, height: 1 },
  keyOf: (tile) => tile,
  paint: (screen, tile) => screen.write(0, 0, tile, tile === "." ? MUTED : GOOD),
};
const BOARD: Board<string> = { grid: { width: SIDE, height: SIDE }, arts: () => [ART] };

export class TagScene implements Scene {
  readonly help = { title: "Tag", about: ["Catch the * three times."] };
  readonly tickMs = 500;
  readonly commands: Command[] = [
    ...directionCommands(
      { label: "run", help: "run that way" },
      (way) => replyTo(move(this.chase.value, "you", way)),
    ),
    { name: "new", keys: "n", label: "new", help: "a new chase", run: () => this.#askForNew() },
  ];
  readonly chase: GameInHand<Chase>;

  constructor(readonly context: GameContext) {
    this.chase = context.keep({ format: CHASE_FORMAT, begin: newChase });
  }

  tick(): Reply {
    return replyTo(flee(this.chase.value));
  }

  draw(screen: Screen, { table, notice }: Status): void {
    const board = new BoardLayout(BOARD, screen, screen.look, "auto");
    board.drawTiles(screen, cellsOf(this.chase.value), { focus: this.chase.value.you });
    const below = screen.region({ ...screen, x: 0, y: board.size.height });
    below.write(0, 0, `Catches: ${this.chase.value.catches}`);
    drawNotice(below.region({ x: 0, y: 1, width: below.width, height: 1 }), notice);
    drawHints(screen, 0, screen.height - 1, table.hints());
  }

  #askForNew(): Reply {
    const run = (): Reply => {
      this.chase.value = newChase(this.context.newSeed());
      return { text: ["A new chase."] };
    };
    const answers = [{ name: "yes", keys: "y", label: "start again", run }];
    return { question: { title: "New chase", text: "Give this one up?", answers } };
  }
}

function replyTo(events: readonly ChaseEvent[]): Reply {
  return { events, sound: events.length > 0 ? "reward" : undefined, done: events.includes("won") };
}
