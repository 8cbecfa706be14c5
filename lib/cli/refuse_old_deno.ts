/** Importing this ends the program, with one line, if this Deno is too old for the source. */
const LOWEST = "2.8.0";

// A bundle asks less of Deno than the source does, and comes with one that it was tested on.
const isSource = import.meta.url.endsWith(".ts");

if (isSource && Deno.version.deno.localeCompare(LOWEST, "en", { numeric: true }) < 0) {
  console.error(
    `laserTank needs Deno ${LOWEST} or later, not ${Deno.version.deno}: run "deno upgrade"`,
  );
  Deno.exit(1);
}
