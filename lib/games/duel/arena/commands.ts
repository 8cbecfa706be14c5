/** The arena's table of commands. Every stage has them all, and hints only at those that apply. */
import type { Direction } from "../../../core/grid.ts";
import { directionCommands } from "../../../shell/commands.ts";
import type { Command, Outcome } from "../../../shell/scene.ts";
import { GADGET_SLOTS, type Run } from "./rules/run.ts";

export interface Controls {
  steer(direction: Direction): Outcome;
  fire(): Outcome;
  wait(): Outcome;
  aim(): Outcome;
  gadget(slot: number): Outcome;
  next(): Outcome;
  showPar(): Outcome;
  giveUp(): Outcome;
  newRun(): Outcome;
  showBest(): Outcome;
}

export function commandsOf(run: Run, controls: Controls): Command[] {
  const { stage } = run;
  const playing = (label: string) => stage === "playing" ? label : undefined;
  const help = "turn that way, or drive if you already face it (arrows too)";
  // deno-fmt-ignore
  return [
    ...directionCommands({ label: playing("drive"), help }, controls.steer),
    { name: "fire", keys: "f space", label: playing("fire"), help: "fire", run: controls.fire },
    { name: "wait", keys: ". e", label: playing("wait"), help: "let a turn pass",
      run: controls.wait },
    { name: "aim", keys: "t", label: playing("aim"), help: "show where your shot would go",
      run: controls.aim },
    ...Array.from({ length: GADGET_SLOTS }, (_, slot) => ({
      name: `gadget${slot + 1}`, keys: `${slot + 1}`, help: "use a gadget, or pick one",
      label: stage === "choosing" && slot < 2 ? "pick" : run.gadgets[slot] ? playing("gadget") : undefined,
      run: () => controls.gadget(slot),
    })),
    { name: "next", keys: "enter", label: nextLabel(run), help: "go on, after a round",
      run: controls.next },
    { name: "par", keys: "p", label: mayShowPar(run) ? "watch the par win" : undefined,
      help: "watch the par win, after a round", run: controls.showPar },
    { name: "retry", keys: "r", label: playing(run.mode === "practice" ? "restart" : "give up"),
      help: "give the round up and start it again, for a life", run: controls.giveUp },
    { name: "new", keys: "n", label: stage === "won" ? "new run" : undefined,
      help: "end this run and start another", run: controls.newRun },
    { name: "best", keys: "b", help: "your best runs", run: controls.showBest },
  ];
}

/** Not while it would give away a round that is still to be won. */
export function mayShowPar({ stage, lives, mode }: Run): boolean {
  return stage === "cleared" || lives === 0 || (stage === "destroyed" && mode === "practice");
}

function nextLabel({ stage, lives, mode }: Run): string | undefined {
  if (stage === "playing") return undefined;
  if (stage === "choosing") return "take the marked one";
  if (stage === "won" || stage === "ended") {
    return stage === "won" ? "go on without end" : "new run";
  }
  return mode === "practice" || (stage === "destroyed" && lives > 0) ? "try again" : "go on";
}
