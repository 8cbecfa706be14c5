/** A run in words. With nothing to look at between rounds, it goes on without waiting for Enter. */
import { DIRECTIONS } from "../../../core/grid.ts";
import { InputError } from "../../../core/input_error.ts";
import { counted } from "../../../core/text.ts";
import { commandTable } from "../../../shell/commands.ts";
import type { Outcome, Reply, Transcript } from "../../../shell/scene.ts";
import { ENEMY_LETTERS, PIECE_MARKS } from "../rules/notation.ts";
import { type Battle, type Enemy, hitsLeft, isBoss } from "./rules/battle.ts";
import { plansOf } from "./rules/enemies.ts";
import type { Round } from "./rules/generator.ts";
import { makeKeys, makeRows } from "./rules/notation.ts";
import { buildOf, findIn, type Run, totalStars, upgradesOnOffer } from "./rules/run.ts";
import { type Threat, threatsOf } from "./rules/threats.ts";
import { nextArrival, turnsToShelling } from "./rules/turn.ts";
import { type ArenaScene, PAR_REFUSAL } from "./scene.ts";
import { adviceOn, goalInWords } from "./view/briefing.ts";
import { capitalized, UPGRADE_USES, WAY_NAMES } from "./view/glossary.ts";
import { helpPage, type Thing } from "./view/help.ts";
import { marksOf } from "./view/legend.ts";
import {
  aimInWords,
  endingOf,
  headingOf,
  nameOfCell,
  planInWords,
  totalsInWords,
  warningOf,
} from "./view/narration.ts";
import { SharedRun } from "./view/shared_run.ts";

const SIGNS: Record<Thing, string> = {
  ...ENEMY_LETTERS,
  mirror: "/ \\",
  swivel: "/o \\o",
  wedge: "/] [\\ [/ \\]",
  barrel: PIECE_MARKS.barrel.trim(),
  bricks: PIECE_MARKS.bricks,
  crate: PIECE_MARKS.crate,
  water: PIECE_MARKS.water,
  base: PIECE_MARKS.base,
  core: PIECE_MARKS.core,
  flag: "=",
  arrival: "+",
  shell: "o",
  gadget: "?",
};

export function transcriptOf(scene: ArenaScene | SharedRun): Transcript {
  return scene instanceof SharedRun ? reportOf(scene) : playedTranscript(scene);
}

/** A shared run is told whole, and reads no input. */
function reportOf(shared: SharedRun): Transcript {
  const news = shared.steps.flatMap((_, index) => shared.newsAt(index));
  return { start: () => ({ text: [...news, shared.verdict], done: true }), describe: () => [] };
}

function playedTranscript(scene: ArenaScene): Transcript {
  scene.asksBeforeFatalKeys = false;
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
    return [adviceOn(scene.run, commandTable(scene.commands))];
  }

  function perform(name: string): Outcome {
    return commandTable(scene.commands).named(name)!.run("");
  }

  /** Playing on takes the first upgrade on offer. */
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
    return { text: scene.run.stage === "playing" ? [aimInWords(scene.aimedShots)] : [] };
  }

  function parWin(): Reply {
    if (!lastCleared) throw new InputError(PAR_REFUSAL);
    return { text: [`The par win of round ${lastCleared.number}: ${makeKeys(lastCleared.win)}`] };
  }

  return {
    help: helpPage((thing) => `${SIGNS[thing]} ${thing}`),
    commands: [
      ...[...DIRECTIONS, "fire", "wait"].map((name) => ({ name, run: () => move(name) })),
      ...["gadget1", "gadget2", "gadget3", "next"].map((name) => ({
        name,
        run: () => withoutHalting(name),
      })),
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
  const offer = run.stage === "won" ? ["Type next to go on without end."] : [];
  return [`${endingOf(run)}: ${totalsInWords(run)}.`, ...shareLine ? [shareLine] : [], ...offer];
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
  const { upgrades } = buildOf(run);
  const signs = marksOf(battle, findIn(run)).map(({ cell, hasFlag, arrival, find }) =>
    [cell, SIGNS[hasFlag ? "flag" : arrival ? "arrival" : find ? "gadget" : "shell"]] as const
  );
  return [
    `${headingOf(run)}: turn ${turns}, par ${round.win.length}, ${standing}`,
    `  ${Array.from({ length: field.width - 2 }, (_, x) => at(x + 1)[0]).join(" ")}`,
    ...makeRows(battle, threats, new Map(signs)).map((row, y) => `${y + 1} ${row}`.trimEnd()),
    `You at ${at(player.cell)} face ${player.facing}${
      battle.state === "shielded" ? ", shield up" : ""
    }.`,
    ...enemies.map((enemy, index) =>
      `${capitalized(enemy.kind)} at ${at(enemy.cell)} faces ${enemy.facing}, ` +
      `${planInWords(enemy, plans[index]!, field)}.${woundsOf(enemy)}`
    ),
    ...describeTerms(battle, findIn(run)),
    `Deadly this turn (x): ${cellsUnder("now")}`,
    `Deadly next turn (!): ${cellsUnder("next")}`,
    ...upgrades.length > 0 ? [`Upgrades: ${upgrades.join(", ")}`] : [],
    ...gadgets.length > 0 ? [`Gadgets: ${gadgets.join(", ")}`] : [],
    ...[warningOf(run) ?? []].flat(),
  ];
}

function woundsOf(enemy: Enemy): string {
  if (!isBoss(enemy)) return "";
  const proofs = enemy.scars.map((way) => `, proof against a ${WAY_NAMES[way]}`).join("");
  return ` ${counted(hitsLeft(enemy), "hit")} left${proofs}.`;
}

/** The goal, the gun, and what lies on the floor or is on its way. */
function describeTerms(battle: Battle, find: Round["find"]): string[] {
  const { field, charges, shells, arrivalIn, rules: { goal, capacity } } = battle;
  const at = (cell: number) => nameOfCell(field, cell);
  const after = (turns: number) => turns === 1 ? "this turn" : "next turn";
  const cells = "cell" in goal
    ? [goal.cell]
    : field.cells().filter((at) => field.at(at) === "core");
  const arrival = nextArrival(battle);
  return [
    `Goal: ${goalInWords(battle)}${cells.length > 0 ? ` (${cells.map(at).join(" ")})` : ""}.`,
    ...capacity === undefined ? [] : [`Gun: ${charges} of ${counted(capacity, "charge")}.`],
    ...arrival
      ? [
        `A ${arrival.kind} arrives at ${at(arrival.cell)}, facing ${arrival.facing}, after ${
          after(arrivalIn)
        }.`,
      ]
      : [],
    ...shells.map(({ cell }) => `A shell lands on ${at(cell)} ${after(turnsToShelling(battle))}.`),
    ...find ? [`A gadget lies at ${at(find.cell)}: ${find.gadget}.`] : [],
  ];
}

function describeOffer(run: Run): string[] {
  return [
    "Pick an upgrade: type its number. Playing on takes the first.",
    ...upgradesOnOffer(run).map((upgrade, index) =>
      `${index + 1} ${capitalized(upgrade)}: ${UPGRADE_USES[upgrade]}`
    ),
  ];
}
