import { clamp } from "../../../core/grid.ts";
import { counted } from "../../../core/text.ts";
import { CANCEL, drawDialog } from "../../../shell/dialogs.ts";
import type { Command, Dialog, Reply } from "../../../shell/scene.ts";
import { KEY, MUTED, SELECTED } from "../../../shell/theme.ts";
import type { TwosGame } from "../rules/game.ts";
import { SIZES } from "../rules/moves.ts";

/** What becomes of a game when another is started. */
export type Fate = "keep" | "discard";

/** Asks for the size of the next game, and for the fate of the present one. */
export function newGameDialog(game: TwosGame, start: (size: number, fate: Fate) => Reply): Dialog {
  let size = game.size;
  const discard = { name: "discard", run: () => start(size, "discard") };
  const cancel = { ...CANCEL, keys: "escape n q" };
  const commands: Command[] = game.isInProgress
    ? [
      { ...discard, keys: "y", label: "yes, give it up" },
      // Enter is pressed without reading, so it gives up nothing.
      {
        name: "keep",
        keys: "k enter",
        label: "yes, keep it for later",
        run: () => start(size, "keep"),
      },
      { ...cancel, label: "no" },
    ]
    : [{ ...discard, keys: "enter y", label: "start" }, cancel];
  const question = game.isInProgress
    ? `Start a new game? This one has ${counted(game.position.score, "point")}.`
    : "Start a new game?";
  return {
    commands,
    handle(input) {
      const key = input.type === "key" ? input.key : "";
      const step = Number(key === "right") - Number(key === "left");
      size = clamp(/^\d$/.test(key) ? Number(key) : size + step, SIZES.min, SIZES.max);
    },
    draw(screen, { table }) {
      const inside = drawDialog(screen, "New game", { width: 36, height: 5 }, table.hints());
      inside.write(0, 1, question);
      let x = inside.write(inside.write(0, 3, "Next size "), 3, "← ", KEY);
      for (let choice: number = SIZES.min; choice <= SIZES.max; choice++) {
        x = inside.write(x, 3, ` ${choice} `, choice === size ? SELECTED : MUTED);
      }
      inside.write(x, 3, " →", KEY);
    },
  };
}
