/** The page that `?` opens. Either form fits the smallest window. */
import type { Mission } from "../rules/model.ts";
import { type Line, line } from "../text/line.ts";

const ORDERS = [
  "  LRS          map the quadrants around you: 206 holds 2 Klingons",
  "  NAV TO 4,6   fly to a quadrant, in a day at most; NAV TO BASE finds a base",
  "  SHE 1000     set the shields: if a hit empties them, the ship is lost",
  "  TOR AT 3,4   fire a torpedo at a sector; stars get in the way",
  "  PHA 900      fire phasers at every Klingon here, at a cost in energy",
  "  DOCK         refuel, rearm and repair at a starbase; DAM repairs anywhere",
  "  HELP         list all the commands; HELP NAV explains one",
];

const BOOK = [
  "Tab completes, ↑ and ↓ recall earlier orders, PgUp and PgDn scroll the log.",
  "Esc clears the line, cancels a question, or leaves. The game saves itself.",
  "Tab on an empty line types Spock's order; giving it marks the mission as",
  "assisted, to be ranked apart. SPOCK OFF and SPOCK ON are up to you.",
  "NEW offers other levels, and a war in a galaxy that moves and hits back.",
];

const WAR = [
  "In this war, fleets move and besiege. Clear a caller's quadrant (!) in time",
  "and you gain days; fail and you lose them. Lose every starbase and it is",
  "over. A commander (C) hunts you, and takes two torpedoes. Leave an unstable",
  "star (*): its quadrant will close (XXX). Short moves are quick. CALLS lists",
  "what presses. A good score without Spock's orders earns you a rank.",
];

export function guideTo({ war }: Mission): Line[] {
  return [
    "How to play",
    "Destroy or capture every Klingon before the days run out. The galaxy is",
    "8 x 8 quadrants (the map), each of 8 x 8 sectors (the scan). A position is",
    "row,column. Type an order and press Enter, or click on the scan or the map.",
    "",
    ...ORDERS,
    "",
    ...war ? WAR : BOOK,
    "",
    "An unofficial version of Joe Kasser's Startrek (1989).",
  ].map((text) => line(text));
}
