/** The player's tank: one of four, with the upgrades that a run has given it. */
import { GUN_CAPACITY } from "../../rules/gun.ts";

export const UPGRADES = [
  "capacitor",
  "flywheel",
  "salvage",
  "splitter",
  "lance",
  "tailgun",
  "arc",
  "drill",
  "ram",
  "recoil",
  "stasis",
  "fireproof",
  "aegis",
  "jammer",
] as const;
export type Upgrade = typeof UPGRADES[number];

/** `nimble` drives without turning first, and `shove` has straight shots push and not destroy. */
export type Trait = Upgrade | "nimble" | "shove";

export const TANKS = ["standard", "scout", "bull", "prism"] as const;
export type TankName = typeof TANKS[number];

const MODELS: Record<TankName, { readonly capacity: number; readonly traits: readonly Trait[] }> = {
  standard: { capacity: GUN_CAPACITY, traits: [] },
  scout: { capacity: 1, traits: ["nimble"] },
  bull: { capacity: 1, traits: ["ram", "fireproof"] },
  prism: { capacity: 3, traits: ["shove", "splitter", "salvage"] },
};

export interface Build {
  readonly tank: TankName;
  readonly upgrades: readonly Upgrade[];
}

export const PLAIN_BUILD: Build = { tank: "standard", upgrades: [] };

export function traitsOf({ tank, upgrades }: Build): Set<Trait> {
  return new Set([...MODELS[tank].traits, ...upgrades]);
}

export function capacityOf({ tank, upgrades }: Build): number {
  return MODELS[tank].capacity + (upgrades.includes("capacitor") ? 2 : 0);
}
