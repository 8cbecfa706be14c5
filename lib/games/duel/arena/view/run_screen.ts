/** Whatever screen a run is at, and the frames that lead from one move to the next. */
import type { ArtSize } from "../../../../board/layout.ts";
import type { Frame, Status } from "../../../../shell/scene.ts";
import { BAD, GOOD, WARNING } from "../../../../shell/theme.ts";
import type { Sound } from "../../../../sound/effects.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import type { Look } from "../../../../terminal/style.ts";
import type { Records } from "../records.ts";
import { type Gadget, gadgetOf, piercingShot } from "../rules/gadgets.ts";
import { volleyOf } from "../rules/gunnery.ts";
import { type Run, starsFor } from "../rules/run.ts";
import type { Shot } from "../rules/shots.ts";
import { threatToPlayer } from "../rules/threats.ts";
import type { SavedRun } from "../saves.ts";
import { adviceOn } from "./briefing.ts";
import { causeOfDeath, clearingInWords, warningOf } from "./narration.ts";
import { type BattleScreen, drawBattleScreen } from "./battle_screen.ts";
import { drawOffer, drawSummary } from "./interludes.ts";
import { drawPanel } from "./panel.ts";
import {
  glidePictures,
  restingPicture,
  shotPictures,
  type TimedPicture,
  victoryWave,
} from "./pictures.ts";

const STAR_MS = 170;
export const PRESS_AGAIN = "If you mean it, pause and press it again.";

export interface RunScreen extends SavedRun {
  /** A shared run has none. */
  readonly records?: Records;
  readonly artSize: ArtSize;
  readonly isAiming: boolean;
  /** Of the gadget that the next key uses. */
  readonly armedSlot?: number;
  /** Of the upgrades on offer. */
  readonly marked: number;
}

export function drawRun(screen: Screen, state: RunScreen, status: Status): void {
  const { run, records, isAiming } = state;
  const hints = status.table.hints();
  if (run.stage === "choosing") return drawOffer(screen, run, state.marked, hints);
  if (run.stage === "won" || run.stage === "ended") {
    return drawSummary(screen, state, records, hints);
  }
  const showsAim = run.stage === "playing" && (isAiming || armedIn(state) === "pierce");
  drawBattleScreen(screen, {
    ...state,
    hints,
    picture: restingPicture(run, showsAim ? aimOf(state) : undefined),
    message: messageOf(run, status, showsAim),
    drawPanel: (panel, icons) => drawPanel(panel, icons, state),
  });
}

export function armedIn({ run, armedSlot = -1 }: RunScreen): Gadget | undefined {
  return run.gadgets[armedSlot] ?? undefined;
}

export function aimOf(state: RunScreen): Shot[] {
  const { battle } = state.run.attempt;
  return armedIn(state) === "pierce" ? [piercingShot(battle)] : volleyOf(battle);
}

/** The shots of the last move, and the reward if it cleared the round. */
export function* framesOf(before: Run, state: RunScreen, look: Look): Generator<Frame> {
  const { run } = state;
  function frame({ picture, ...timing }: TimedPicture, shown: Run, starsShown?: number): Frame {
    const draw: Frame["draw"] = (screen, { table }) =>
      drawBattleScreen(screen, {
        ...state,
        picture,
        message: run.stage === "playing" ? messageOf(before, { table }, state.isAiming) : undefined,
        hints: run.stage === "playing" ? table.hints() : [],
        drawPanel: (panel, icons) => drawPanel(panel, icons, { run: shown, starsShown }),
      });
    return { ...timing, draw };
  }
  for (const picture of shotPictures(before, run.attempt)) yield frame(picture, before);
  if (run.stage === "playing") {
    const steps = look.graphics ? glidePictures(before.attempt, run) : [];
    return yield* steps.map((picture) => frame(picture, run));
  }
  const picture = restingPicture(run);
  if (run.stage === "destroyed") return yield frame({ ms: 0, picture, sound: "lose" }, run);
  for (const picture of victoryWave(run)) yield frame(picture, run, 0);
  for (let stars = 1; stars <= starsFor(run.results.at(-1)!); stars++) {
    yield frame({ ms: STAR_MS, picture, sound: "reward" }, run, stars);
  }
}

/** The sound of the last move itself. Its frames have the sounds of what it led to. */
export function soundOf(run: Run): Sound {
  const { moves, shots } = run.attempt;
  if (shots.some(({ by }) => !by)) return "fire";
  if (gadgetOf(moves!.last)) return "warp";
  return run.stage === "playing" && threatToPlayer(run.attempt.battle) === "now" ? "alert" : "step";
}

function messageOf(
  run: Run,
  { notice, table }: Status,
  isAiming: boolean,
): BattleScreen["message"] {
  if (notice?.isError) return { text: notice.text, style: WARNING };
  if (run.stage === "destroyed") return { text: causeOfDeath(run), style: BAD };
  if (run.stage === "cleared") {
    // What follows the verdict is what the round has opened.
    const verdict = clearingInWords(run);
    return { text: verdict + (notice?.text.split(verdict)[1] ?? ""), style: GOOD };
  }
  if (notice?.text.endsWith(PRESS_AGAIN)) return { text: notice.text, style: BAD };
  const warning = warningOf(run, isAiming);
  if (warning) return { text: `${warning} ${notice?.text ?? ""}`, style: WARNING };
  return { text: notice?.text || adviceOn(run, table) };
}
