/** What the arena calls its enemies, pieces, marks, gadgets, upgrades and tanks, and how it explains them. */
import type { Zone } from "../../rules/field.ts";
import type { EnemyKind, Way } from "../rules/battle.ts";
import type { TankName, Upgrade } from "../rules/builds.ts";
import type { Gadget } from "../rules/gadgets.ts";

/** `brief` fits beside an icon in the panel. */
export interface Entry {
  readonly brief: string;
  readonly full: string;
}

function entry(brief: string, full: string): Entry {
  return { brief, full };
}

export const ENEMIES: Record<EnemyKind, Entry> = {
  sentry: entry("never moves", "never moves or turns"),
  turret: entry("turns clockwise", "turns clockwise every turn"),
  patrol: entry("drives to and fro", "drives on, and turns about when it is blocked"),
  hunter: entry("comes for you", "takes the shortest way to you, and turns to fire"),
  sniper: entry("shoots by mirrors", "turns any way that hits you, even by mirrors"),
  guard: entry("armoured in front", "turns to face you, and its front stops lasers"),
  flanker: entry(
    "shuns a loaded gun",
    "slides without turning first, round a charged gun. A pair takes your row and your column at once",
  ),
  sapper: entry(
    "a bomb on wheels",
    "drives round a charged gun, and blows up 3 x 3 beside you or the base, or when it is hit",
  ),
  mortar: entry(
    "shells your cell",
    "shells your cell every fourth turn. A second one shells the cell ahead of you",
  ),
  dozer: entry("boss: hard front", "a boss that hunts you, and whose front stops lasers"),
  battery: entry(
    "boss: shells you",
    "a boss that turns clockwise and shells you; its front is hard",
  ),
  warden: entry("boss: uses mirrors", "a boss that slides like a flanker and aims like a sniper"),
};

export const PIECES = {
  base: entry("must not be hit", "is yours to defend: one laser or blast destroys it"),
  core: entry("needs a bank shot", "breaks only to a laser that a mirror has turned"),
  wedge: entry("a one-sided mirror", "is a mirror on one side, and is pushed from behind"),
  crate: entry(
    "a laser pushes it",
    "hides you. A laser pushes it, and it shoves or crushes a tank",
  ),
  swivel: entry("flips after a shot", "is a mirror that flips after each shot by it"),
  barrel: entry(
    "blows up 3 x 3",
    "blows up the 3 x 3 cells around it when shot; enemies see through it",
  ),
  water: entry(
    "stops only tanks",
    "lets lasers by, sinks a tank that is shoved in, and a crate fills it",
  ),
  mirror: entry("turns a laser", "turns a laser, yours or theirs"),
  bricks: entry("break when shot", "break when shot; enemies see through them"),
} satisfies Record<string, Entry>;

/** What lies on the floor, or is marked on it. */
export const MARKS = {
  flag: entry("drive onto it", "wins the round when you end a turn on it"),
  arrival: entry("of one more enemy", "brings one more enemy, unless something stands on its cell"),
  shell: entry("about to land", "lands two turns after it is fired, on any tank that is there"),
  gadget: entry(
    "drive over to take",
    "is yours if you drive over it. It works once, even in an attempt that you lose",
  ),
} satisfies Record<string, Entry>;

export const WAY_NAMES: Record<Way, string> = {
  straight: "straight shot",
  bank: "bank shot",
  blast: "blast",
  crush: "crate",
  lure: "lured shot",
};

export const ZONE_NAMES: Record<Zone, string> = {
  yard: "the Yard",
  docks: "the Docks",
  glassworks: "the Glassworks",
};

export const GADGET_USES: Record<Gadget, string> = {
  shield: "Raise it with its key, for no turn, and it takes one hit.",
  sidestep: "Slide one cell any way, without turning first.",
  mirror: "Set a mirror down ahead, to send your shot left or right.",
  pierce: "One free shot through walls, bricks and every enemy in its way.",
};

/** What a gadget that has been taken out waits for. */
export const GADGET_PROMPTS: Record<Exclude<Gadget, "shield">, string> = {
  sidestep: "Sidestep: press the way to slide.",
  mirror: "Mirror: press the way that it should send your shot.",
  pierce: "Pierce: your next shot goes through.",
};

export const UPGRADE_USES: Record<Upgrade, string> = {
  capacitor: "Your gun holds two more charges.",
  flywheel: "Turning restores a charge, as driving does.",
  salvage: "A hit by mirror, blast or crate fills your gun and raises your shield.",
  splitter: "Your laser splits in two at the first mirror or wall.",
  lance: "Your laser goes on through each enemy that it destroys.",
  tailgun: "Each shot is also fired backward, where that is safe.",
  arc: "A kill jumps to one more enemy within two steps, as a blast.",
  drill: "Your laser goes through armour, bricks and walls.",
  ram: "Drive at an enemy to crush it, or at a crate to push it.",
  recoil: "A shot throws you one cell back, which restores its charge.",
  stasis: "After a kill, enemies may fire but do not move or turn.",
  fireproof: "Blasts and shells do you no harm.",
  aegis: "Every round begins with your shield up.",
  jammer: "A kill puts the next arrival off by two turns.",
};

export const TANK_ENTRIES: Record<TankName, { readonly use: string; readonly deed: string }> = {
  standard: { use: "two charges", deed: "" },
  scout: { use: "drives without turning first; one charge", deed: "reach a flag at par" },
  bull: { use: "a ram, and fireproof; one charge", deed: "crush or sink two enemies in one round" },
  prism: {
    use: "straight shots only shove; splitter, salvage, three charges",
    deed: "destroy three enemies by bank shots in one round",
  },
};

/** The rule that each tier adds, from the first. */
export const TIER_NOTES = [
  "the plain rules",
  "no gentle start, and no life is won back",
  "one more enemy in every round",
  "reinforcements come a turn sooner",
  "an upgrade only every fourth round",
];

export function capitalized(text: string): string {
  return text[0]!.toUpperCase() + text.slice(1);
}
