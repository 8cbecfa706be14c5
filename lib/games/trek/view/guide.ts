/** The page that `?` opens. Each form fits the smallest window. */
import type { Mission } from "../rules/model.ts";
import { inWarBattle } from "../rules/status.ts";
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

const WAR_ORDERS = [
  "  NAV TO 4,6   fly to a quadrant: 206 on the map holds 2 Klingons",
  "  NAV TO BASE  refuel, rearm and repair; DAM repairs anywhere",
  "  3,4          move to a sector: out of a lane, behind a star, or closer",
  "  TOR AT 3,4   fire a torpedo at a sector; PHA AT 3,4 fires the phasers",
  "  BRACE        refill the shields in battle: if they fail, the ship is lost",
  "  MAP          show the map, when a battle has taken its room",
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
  "Clear a besieged quadrant (!) in time and you gain days; let it fall, and",
  "you lose days. Leave an unstable star (*). CALLS lists what presses.",
  "The crew raises the shields and scans for you: see ORDERS. Tab types Spock's",
  "order, but then the war earns no rank. In battle, ? explains the fighting.",
  "Tab completes, ↑ recalls, PgUp scrolls the log. The game saves itself.",
];

const BATTLE = [
  "How to fight",
  "Give one order, and then each Klingon does just what its plan says. Type or",
  "click: the line above the prompt tells what you would deal and take.",
  "",
  "  3,4          engines: move there. Stars stop beams, and range weakens all",
  "  TOR AT 3,4   weapons: a torpedo hits for 1000, less 10% for each sector",
  "  PHA AT 3,4   weapons: spend just enough energy to destroy it",
  "  BRACE        shields: refill them, and take half of every hit",
  "  NAV TO 4,6   leave, with no parting shot",
  "",
  "  K Klingon    its beam follows you (:), unless a star is in the way",
  "  R Rammer     charges down a lane (x); step aside, and a star may wreck it",
  "  S Sniper     sends a torpedo down a lane (x) from afar, and then hides",
  "  G Ghost      cloaks (?), cannot be hit, and strikes from close by",
  "  C Commander  hits hard, and the escort beside it takes its hits",
  "",
  "A Klingon left with under 300 flees, and comes back mended. A hit of 250",
  "damages a system. A hit that empties the shields destroys the ship.",
  "The redder a sector, the more you would take there. A small letter or a ring",
  "marks where a Klingon will move. Click the ship to brace, a Klingon to fire.",
];

export function guideTo(mission: Mission): Line[] {
  const { war } = mission;
  return (inWarBattle(mission) ? BATTLE : [
    "How to play",
    "Destroy or capture every Klingon before the days run out. The galaxy is",
    "8 x 8 quadrants (the map), each of 8 x 8 sectors (the scan). A position is",
    "row,column. Type an order and press Enter, or click on the scan or the map.",
    "",
    ...war ? WAR_ORDERS : ORDERS,
    "",
    ...war ? WAR : BOOK,
    "",
    "An unofficial version of Joe Kasser's Startrek (1989).",
  ]).map((text) => line(text));
}
