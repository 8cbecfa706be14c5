/** A run in words. With nothing to look at between rounds, it goes on without waiting for Enter. */
import { DIRECTIONS } from "../../../core/grid.ts";
import { InputError } from "../../../core/input_error.ts";
import { counted } from "../../../core/text.ts";
import { commandTable } from "../../../shell/commands.ts";
import type { Outcome, Reply, Transcript } from "../../../shell/scene.ts";
import { PIECE_MARKS } from "../rules/notation.ts";
import { plansOf } from "./rules/enemies.ts";
import type { Round } from "./rules/generator.ts";
import { ENEMY_LETTERS, makeKeys, makeRows } from "./rules/notation.ts";
import { gadgetsOnOffer, type Run, totalStars } from "./rules/run.ts";
import { type Threat, threatsOf } from "./rules/threats.ts";
import { type ArenaScene, PAR_REFUSAL } from "./scene.ts";
import { capitalized, GADGET_USES, lessonOfRound } from "./view/glossary.ts";
import { helpPage, type Thing } from "./view/help.ts";
import {
  aimInWords,
  endingOf,
  headingOf,
  nameOfCell,
  planInWords,
  warningOf,
} from "./view/narration.ts";

const SIGNS: Record<Thing, string> = {
  ...ENEMY_LETTERS,
  mirror: "/ \\",
  swivel: "/o \\o",
  barrel: PIECE_MARKS.barrel.trim(),
  bricks: PIECE_MARKS.bricks,
};

export function transcriptOf(scene: ArenaScene): Transcript {
  /** The latest round whose lesson has been given, or passed by. */
  let taught: Round | undefined;
  let lastCleared: Round | undefined;

  function proceed(): Reply {
    const { stage, mode, attempt } = scene.run;
    if (stage === "cleared" && mode === "practice") return { done: true };
    if (stage === "cleared") lastCleared = attempt.round;
    if (stage === "cleared" || stage === "destroyed") scene.goOn();
    return { text: newLesson(), done: scene.run.stage === "ended" };
  }

  function newLesson(): string[] {
    const { stage, attempt: { round } } = scene.run;
    if (stage !== "playing" || round === taught) return [];
    taught = round;
    return [lessonOfRound(round.number, commandTable(scene.commands))];
  }

  function perform(name: string): Outcome {
    return commandTable(scene.commands).named(name)!.run("");
  }

  /** Playing on takes the first gadget on offer. */
  function move(name: string): Outcome {
    if (scene.run.stage === "choosing") {
      scene.pick(0);
      taught = scene.run.attempt.round;
    }
    return perform(name);
  }

  /** Only a death halts a line, which may hold several wins. */
  function withoutHalting(name: string): Reply {
    return { ...perform(name), halts: false };
  }

  function aim(): Reply {
    return { text: scene.run.stage === "playing" ? [aimInWords(scene.aimedShot)] : [] };
  }

  function parWin(): Reply {
    if (!lastCleared) throw new InputError(PAR_REFUSAL);
    return { text: [`The par win of round ${lastCleared.number}: ${makeKeys(lastCleared.win)}`] };
  }

  return {
    help: helpPage((thing) => `${SIGNS[thing]} ${thing}`),
    commands: [
      ...[...DIRECTIONS, "fire", "wait"].map((name) => ({ name, run: () => move(name) })),
      ...["gadget1", "gadget2", "next"].map((name) => ({ name, run: () => withoutHalting(name) })),
      { name: "aim", run: aim },
      { name: "par", run: parWin },
    ],
    start() {
      const { text = [], done } = proceed();
      return { text: [...scene.greeting, ...text], done };
    },
    proceed,
    describe: () => describeRun(scene.run, scene.shareLine),
  };
}

function describeRun(run: Run, shareLine?: string): string[] {
  if (run.stage === "playing") return describeBattle(run);
  if (run.stage === "choosing") return describeOffer(run);
  if (run.mode === "practice") return [];
  const score = `${counted(run.results.length, "round")}, ${counted(totalStars(run), "star")}`;
  const offer = run.stage === "won" ? ["Type next to go on without end."] : [];
  return [`${endingOf(run)}: ${score}.`, ...shareLine ? [shareLine] : [], ...offer];
}

function describeBattle(run: Run): string[] {
  const { battle, turns, round } = run.attempt;
  const { field, player, enemies } = battle;
  const threats = threatsOf(battle);
  const plans = plansOf(battle);
  const at = (cell: number) => nameOfCell(field, cell);
  const cellsUnder = (threat: Threat) =>
    field.cells().filter((cell) => threats[cell] === threat).map(at).join(" ") || "none";
  const standing = run.mode === "practice"
    ? "practice"
    : `${counted(run.lives, "life", "lives")}, ${counted(totalStars(run), "star")}`;
  const gadgets = run.gadgets.flatMap((gadget, slot) => gadget ? `${slot + 1} ${gadget}` : []);
  return [
    `${headingOf(run)}: turn ${turns}, par ${round.win.length}, ${standing}`,
    `  ${Array.from({ length: field.width - 2 }, (_, x) => at(x + 1)[0]).join(" ")}`,
    ...makeRows(battle, threats).map((row, y) => `${y + 1} ${row}`.trimEnd()),
    `You at ${at(player.cell)} face ${player.facing}${
      battle.state === "shielded" ? ", shield up" : ""
    }.`,
    ...enemies.map((enemy, index) =>
      `${capitalized(enemy.kind)} at ${at(enemy.cell)} faces ${enemy.facing}, ` +
      `${planInWords(enemy, plans[index]!, field)}.`
    ),
    `Deadly this turn (x): ${cellsUnder("now")}`,
    `Deadly next turn (!): ${cellsUnder("next")}`,
    ...gadgets.length > 0 ? [`Gadgets: ${gadgets.join(", ")}`] : [],
    ...[warningOf(run) ?? []].flat(),
  ];
}

function describeOffer(run: Run): string[] {
  return [
    "Pick a gadget: type 1 or 2. Playing on takes the first.",
    ...gadgetsOnOffer(run).map((gadget, index) =>
      `${index + 1} ${capitalized(gadget)}: ${GADGET_USES[gadget]}`
    ),
  ];
}
