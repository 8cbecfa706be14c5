import { type Line, line } from "../text/line.ts";

/** The page that `?` opens. It fits the smallest window. */
export const GUIDE: readonly Line[] = [
  line("How to play"),
  line("Destroy or capture every Klingon before the days run out. The galaxy is"),
  line("8 x 8 quadrants (the map), each of 8 x 8 sectors (the scan). A position"),
  line("is row,column. Type an order and press Enter; Spock suggests one below."),
  line(""),
  line("  LRS          map the quadrants around you: 206 holds 2 Klingons"),
  line("  NAV TO 4,6   fly to a quadrant; every move takes a day"),
  line("  SHE 1000     set the shields: if a hit empties them, the ship is lost"),
  line("  TOR AT 3,4   fire a torpedo at a sector; stars get in the way"),
  line("  PHA 900      fire phasers at every Klingon here, at a cost in energy"),
  line("  NAV TO BASE  reach a starbase, and again to dock: it refills everything"),
  line("  DAM          stop for repairs"),
  line("  HELP         list all the commands; HELP NAV explains one"),
  line(""),
  line("Tab completes, ↑ and ↓ recall earlier orders, PgUp and PgDn scroll the log."),
  line("Esc clears the line, cancels a question, or leaves. The game saves itself."),
  line("Tab on an empty line types Spock's suggestion for you."),
  line("NEW EASY starts a gentler mission. SAVES lists those that you have left."),
  line(""),
  line("An unofficial version of Joe Kasser's Startrek (1989)."),
];
