import { grouped, quote } from "../../core/text.ts";
import { numbered } from "../../shell/questions.ts";
import type { Transcript } from "../../shell/scene.ts";
import type { TwosEvent } from "./play/events.ts";
import { COLUMN_TITLES, NO_GAMES, type Statistics } from "./play/statistics.ts";
import type { TwosGame } from "./rules/game.ts";
import { largestTile, valuesOf } from "./rules/moves.ts";
import type { Best } from "./saves.ts";
import type { TwosScene } from "./scene.ts";

const NARROWEST_COLUMN = 4;
const STATISTICS_COLUMN = 17;

export function transcriptOf(scene: TwosScene): Transcript<TwosEvent> {
  const { games } = scene;
  return {
    start() {
      const { moveCount, seed } = games.present;
      if (moveCount > 0) return scene.start();
      return { text: [`Twos, seed ${seed}. Slide with w, a, s and d; ? for help.`] };
    },
    describe: () => describeGame(games.present, games.scores.best),
    tell,
    unknown: (word) => `Unknown key ${quote(word)}: use w, a, s or d, or ? for help`,
  };
}

function tell(event: TwosEvent): string[] {
  switch (event.kind) {
    case "asked to give up":
      return ["Give up this game? Type y for yes."];
    case "asked to delete":
      return [`Delete ${event.game}? Type y for yes.`];
    case "listed":
      return [...numbered(event.games), 'Type a number to switch, or "delete" and a number.'];
    case "counted":
      return [event.statistics.title, ...tableOf(event.statistics)];
  }
}

function describeGame(game: TwosGame, best: Best): string[] {
  const { board, score } = game.position;
  const width = Math.max(NARROWEST_COLUMN, String(largestTile(board)).length);
  const rows = valuesOf(board)
    .map((row) => row.map((value) => String(value || ".").padStart(width)).join(" "));
  const record = game.assisted ? `Best assisted ${best.assisted}` : `Best ${best.unassisted}`;
  return [
    `Score ${score}  ${record}  Moves ${game.moveCount}`,
    ...rows,
    ...game.isOver ? ["Game over: u undoes a move, n starts a new game"] : [],
    "",
  ];
}

function tableOf({ facts, tiles }: Statistics): string[] {
  const rows = [
    ["", ...COLUMN_TITLES],
    ...facts.map(({ label, values }) => [label, ...values]),
    ...tiles.map(({ tile, counts }) => [`Largest ${tile}`, ...counts.map(grouped)]),
  ];
  const lines = rows.map((cells) =>
    cells.map((cell) => cell.padEnd(STATISTICS_COLUMN)).join("").trimEnd()
  );
  return tiles.length > 0 ? lines : [...lines, NO_GAMES];
}
