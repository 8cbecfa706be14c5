/** A run as plain mode prints it. */
import { counted } from "../../../../core/text.ts";
import { plansOf } from "../rules/enemies.ts";
import { makeRows } from "../rules/notation.ts";
import { ROUNDS_IN_A_RUN } from "../rules/recipes.ts";
import { gadgetsOnOffer, type Run, totalStars } from "../rules/run.ts";
import { type Threat, threatsOf } from "../rules/threats.ts";
import { capitalized, GADGET_USES } from "./glossary.ts";
import { endingOf, nameOfCell, planInWords, warningOf } from "./narration.ts";

export function headingOf({ attempt, mode }: Run): string {
  const { number } = attempt.round;
  const isCounted = mode !== "practice" && number <= ROUNDS_IN_A_RUN;
  return `Round ${number}${isCounted ? ` of ${ROUNDS_IN_A_RUN}` : ""}`;
}

export function describeRun(run: Run, shareLine?: string): string[] {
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
