/** What a round asks of the player, and a word of advice on it. */
import { alternatives, counted } from "../../../../core/text.ts";
import type { CommandTable } from "../../../../shell/scene.ts";
import { type Battle, hitsLeft, isBoss, turnsToHold, WAYS } from "../rules/battle.ts";
import { type Course, twistOf } from "../rules/course.ts";
import type { Run } from "../rules/run.ts";
import { capitalized, WAY_NAMES } from "./glossary.ts";

const FLAG = "Reach the flag, and live through that turn.";
const CORES = "Only a laser that a mirror has turned breaks a core.";
const SIEGE = "Keep the sappers from the base. Each kill shortens the siege by two turns.";

/** By the round's title. `{name}` stands for the key of that command. */
const ADVICE: Record<string, string> = {
  "First shots": "Shoot every enemy ({fire} fires); only driving recharges the gun. Press a " +
    "direction once to turn, and again to drive. Keep off crossed cells.",
  "Mirrors": "Mirrors turn your laser: {aim} shows where it would go. A turret turns after each " +
    "of your moves, as its arrow shows, and {wait} waits for your moment.",
  "Crates": "A laser pushes a crate, which crushes a tank that has nowhere to go. A hunter comes " +
    "for you, but you fire first: face where it will appear.",
  "Powder store": "More enemies arrive on marked cells until none is left, so be quick. " +
    "A barrel blows up the 3 x 3 cells around it.",
  "Breakout": `${FLAG} More enemies arrive on marked cells. They see through bricks, not crates.`,
  "The pincer": "Flankers never enter the line of a charged gun, and a pair strikes together. " +
    "They must turn before they fire: shoot one, and drive from the other.",
  "Round the corner": `${CORES} More enemies arrive on marked cells until all are broken.`,
  "The depot": `${SIEGE} A sapper blows up when hit, so shoot it from afar.`,
  "The gauntlet": `${FLAG} Flankers go round a charged gun, and must turn before they fire.`,
  "The pack": "An enemy that sees you fires, even if that hits its friend. A crate or a tank on " +
    "a marked cell stops an arrival.",
  "Iron wall": "A guard's front stops lasers. Use a mirror, a crate, or another enemy's shot.",
  "Short fuses": "A sapper blows up beside you, or when it is hit, and takes its neighbours along.",
  "The crossing": `${FLAG} Lasers cross water, and a crate that is pushed in makes a bridge.`,
  "Lighthouses": `${CORES} A wedge is a mirror that your laser can push from behind.`,
  "The pier": `${SIEGE} A shot that is meant for you can hit the base too.`,
  "Barrage": "A shell lands two turns after it is fired, on any tank. Lead them under it.",
  "Customs": `${FLAG} A guard needs a turn to face you: cross its line without stopping.`,
  "Cold eyes": "A sniper sees you by way of mirrors. It needs one turn to aim: fire first.",
  "The kilns": `${CORES} A swivel flips after each shot by it: fire twice for both ways.`,
  "The long gallery": `${FLAG} Snipers see you by way of mirrors, and need one turn to aim.`,
  "The furnace": `${SIEGE} Mind where the mirrors send a stray shot.`,
  "Crossfire": "Enemies fire at you through all but walls and crates. Let them hit each other.",
  "Shards": `${CORES} An enemy's will do. Two mortars shell your cell and the one ahead.`,
  "Closing time": `${FLAG} They come fast now: fight only what is in your way.`,
};

export function adviceOn({ attempt: { round, battle } }: Run, table: CommandTable): string {
  const advice = bossAdvice(battle) ?? ADVICE[round.title ?? ""] ?? "Destroy every enemy.";
  return advice.replace(/\{(\w+)\}/g, (_, command: string) => table.keyOf(command));
}

function bossAdvice({ enemies }: Battle): string | undefined {
  const boss = enemies.find(isBoss);
  if (!boss) return undefined;
  const ways = WAYS.filter((way) => !boss.scars.includes(way)).map((way) => `a ${WAY_NAMES[way]}`);
  return `The ${boss.kind} is never hurt the same way twice, and a hit costs it its turn. ` +
    `Use ${alternatives(ways)}.`;
}

/** In at most 23 columns. */
export function goalInWords(battle: Battle): string {
  const { rules: { goal }, field, enemies } = battle;
  switch (goal.kind) {
    case "destroy":
      return "Destroy every enemy";
    case "flag":
      return "Reach the flag";
    case "defend":
      return `Hold the base ${counted(turnsToHold(battle), "turn")}`;
    case "cores":
      return `Break ${counted(goal.cells.filter((at) => field.at(at) === "core").length, "core")}`;
    case "boss": {
      const boss = enemies.find(isBoss);
      return boss
        ? `${capitalized(boss.kind)}: ${counted(hitsLeft(boss), "hit")} to go`
        : "Destroy the boss";
    }
  }
}

export function twistInWords(course: Course): string | undefined {
  const twist = twistOf(course);
  if (!twist) return undefined;
  const { name, tank, upgrades = [], more } = twist;
  const parts = [...tank ? [`the ${tank}`] : [], ...upgrades, ...more ? [`more ${more}`] : []];
  return `Today's twist is ${capitalized(name)}: ${parts.join(" and ")}.`;
}
