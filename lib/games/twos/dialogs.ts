/** The questions that Twos asks. */
import { clamp } from "../../core/grid.ts";
import { counted, grouped } from "../../core/text.ts";
import { choiceDialog, drawDialog } from "../../shell/dialogs.ts";
import type { KeyHint } from "../../shell/drawing.ts";
import type { Dialog } from "../../shell/scene.ts";
import { scrollDistance } from "../../shell/key_bindings.ts";
import { KEY, MUTED, SELECTED } from "../../shell/theme.ts";
import { typedCharacter } from "../../terminal/keys.ts";
import type { Game } from "./game.ts";
import { SIZES, WINNING_TILE } from "./rules.ts";
import { summarize } from "./text.ts";

export function winDialog({ moveCount, position }: Game): Dialog {
  return choiceDialog(
    "You win!",
    `You made ${WINNING_TILE} in ${counted(moveCount, "move")}, with a score of ` +
      `${grouped(position.score)}.\nHow far can you go?`,
    [{ key: "enter", label: "go on" }, { key: "n", label: "new game", command: "new" }],
    { label: "go on" },
  );
}

/** Asks for the size of the next game, and what is to become of the present one. */
export function newGameDialog(game: Game): Dialog {
  let size = game.size;
  const hints: KeyHint[] = game.isInProgress
    ? [["y", "yes, give it up"], ["k", "yes, keep it for later"], ["Esc", "no"]]
    : [["Enter", "start"], ["Esc", "cancel"]];
  const question = game.isInProgress
    ? `Start a new game? This one has ${counted(game.position.score, "point")}.`
    : "Start a new game?";
  return {
    handle(input) {
      const key = input.type === "key" ? input.key.toLowerCase() : "";
      // Enter is pressed without reading, so it gives up nothing.
      if (game.isInProgress && (key === "k" || key === "enter")) {
        return { command: `another ${size}` };
      }
      if (key === "y" || key === "enter") return { command: `restart ${size}` };
      if (key === "escape" || key === "n" || key === "q") return "close";
      const step = Number(key === "right") - Number(key === "left");
      size = clamp(/^\d$/.test(key) ? Number(key) : size + step, SIZES.min, SIZES.max);
      return "stay";
    },
    draw(screen) {
      const inside = drawDialog(screen, "New game", { width: 36, height: 5 }, hints);
      inside.write(0, 1, question);
      let x = inside.write(inside.write(0, 3, "Next size "), 3, "← ", KEY);
      for (let choice: number = SIZES.min; choice <= SIZES.max; choice++) {
        x = inside.write(x, 3, ` ${choice} `, choice === size ? SELECTED : MUTED);
      }
      inside.write(x, 3, " →", KEY);
    },
  };
}

export function deleteDialog(game: Game): Dialog {
  const choices = [
    { key: "y", label: "delete it", command: "yes" },
    { key: "n", label: "keep it", command: "games" },
  ];
  const back = { label: "back", command: "games" };
  return choiceDialog("Delete this game?", summarize(game), choices, back);
}

/** One numbered line a game. */
export function gameLines(games: readonly Game[]): string[] {
  return games.map((game, index) => `${index + 1}  ${summarize(game)}`);
}

export function gamesDialog(games: readonly Game[]): Dialog {
  const lines = gameLines(games);
  const hints: KeyHint[] = [["↑↓", "choose"], ["Enter", "switch"], ["x", "delete"], [
    "Esc",
    "cancel",
  ]];
  let chosen = 0;
  return {
    handle(input) {
      if (input.type !== "key") return "stay";
      if (input.key === "escape" || input.key === "q") return "close";
      if (input.key === "x" || input.key === "delete") return { command: `delete ${chosen + 1}` };
      const number = input.key === "enter" ? chosen + 1 : Number(typedCharacter(input));
      if (number >= 1 && number <= lines.length) return { command: `open ${number}` };
      chosen = clamp(chosen + (scrollDistance(input, lines.length) ?? 0), 0, lines.length - 1);
      return "stay";
    },
    draw(screen) {
      const width = Math.max(...lines.map((line) => line.length)) + 2;
      const size = { width, height: lines.length + 2 };
      const inside = drawDialog(screen, "Your other games", size, hints);
      lines.forEach((line, index) => {
        inside.write(0, index + 1, ` ${line}`.padEnd(width), index === chosen ? SELECTED : {});
      });
    },
  };
}
