/** What the arena calls its enemies, pieces, gadgets and rounds, and how it explains them. */
import type { CommandTable } from "../../../../shell/scene.ts";
import type { EnemyKind } from "../rules/battle.ts";
import type { Gadget } from "../rules/gadgets.ts";

/** `brief` fits beside an icon in the panel. */
interface Entry {
  readonly brief: string;
  readonly full: string;
}

export const ENEMIES: Record<EnemyKind, Entry> = {
  sentry: { brief: "never moves", full: "never moves or turns" },
  turret: { brief: "turns clockwise", full: "turns clockwise every turn" },
  patrol: { brief: "drives to and fro", full: "drives on, and turns about when it is blocked" },
  hunter: { brief: "comes for you", full: "takes the shortest way to you, and turns to fire" },
  sniper: { brief: "shoots by mirrors", full: "turns any way that hits you, even by mirrors" },
  guard: { brief: "armoured in front", full: "turns to face you, and its front stops lasers" },
};

export const PIECES = {
  mirror: { brief: "turns a laser", full: "turns a laser, yours or theirs" },
  swivel: { brief: "flips after a shot", full: "is a mirror that flips after each shot by it" },
  barrel: { brief: "blows up 3 x 3", full: "blows up the 3 x 3 cells around it when shot" },
  bricks: { brief: "break when shot", full: "break when shot; enemies see through them" },
} satisfies Record<string, Entry>;

export const GADGET_USES: Record<Gadget, string> = {
  shield: "Raise it with its key, for no turn, and it takes one hit.",
  sidestep: "Slide one cell any way, without turning first.",
  mirror: "Set a mirror down ahead, to send your shot left or right.",
  pierce: "One shot through walls, bricks and every enemy in its way.",
};

/** What a gadget that has been taken out waits for. */
export const GADGET_PROMPTS: Record<Exclude<Gadget, "shield">, string> = {
  sidestep: "Sidestep: press the way to slide.",
  mirror: "Mirror: press the way that it should send your shot.",
  pierce: "Pierce: your next shot goes through.",
};

/** `{name}` stands for the key of that command. */
const LESSONS: readonly (readonly [title: string, lesson: string])[] = [
  [
    "Sentries",
    "Shoot every enemy ({fire} fires), and never drive onto a crossed cell. " +
    "Press a direction once to turn that way, and again to drive.",
  ],
  [
    "Mirrors",
    "Mirrors turn your laser, and a shot round a corner saves turns: par earns " +
    "three stars and a life. Press {aim} to see where your shot would go.",
  ],
  [
    "Turrets",
    "A turret turns after each of your moves, as its arrow shows. Press {wait} to wait " +
    "for your moment. The walled-in sentry takes a mirror.",
  ],
  [
    "Barrels",
    "A barrel blows up the 3 x 3 cells around it. Only a wall hides you: an enemy " +
    "that sees you fires, even if that hits a barrel or its friend.",
  ],
  [
    "Patrols",
    "A patrol drives to and fro. Its arrow is on the cell that it drives to next. " +
    "An enemy that fires stays where it is for that turn.",
  ],
  ["Hunters", "A hunter comes for you. You fire before it does, so face where it will appear."],
  ["Bricks", "A laser breaks bricks. Enemies see through them, and will shoot their way to you."],
  ["Guards", "A guard turns to face you, and its front stops lasers. Use a mirror or a barrel."],
  ["Swivels", "A swivel is a mirror that flips after each shot by it. Fire twice for both ways."],
  ["Snipers", "A sniper sees you by way of mirrors. It needs one turn to aim: fire first."],
  [
    "Crossfire",
    "Enemies fire at you through anything but a wall. Stand so that they hit each " +
    "other, or a barrel.",
  ],
  ["The keep", "One of them is walled in. Find the way for your laser."],
  ["The pack", "Three hunters. Make them come at you in a line."],
  ["Iron wall", "Two guards, and company."],
  ["Last stand", "One of each. Clear this, and the arena is yours."],
];

export function titleOfRound(number: number): string {
  return LESSONS[number - 1]?.[0] ?? "Without end";
}

export function lessonOfRound(number: number, table: CommandTable): string {
  const lesson = LESSONS[number - 1]?.[1] ?? "Six enemies of any kind. How far can you go?";
  return lesson.replace(/\{(\w+)\}/g, (_, command: string) => table.keyOf(command));
}

export function capitalized(text: string): string {
  return text[0]!.toUpperCase() + text.slice(1);
}
