import { type Findings, findSolutions } from "../packs/solution_files.ts";
import type { Pack } from "../formats/pack.ts";
import { printNote, printWarning } from "../../../shell/output.ts";

/** Finds solutions, and names on standard error every file that it could not or did not read. */
export function findAndReport(paths: readonly string[], pack: Pack | undefined): Findings {
  const findings = findSolutions(paths, pack);
  findings.refusals.forEach((refusal) => printWarning(refusal));
  findings.notes.forEach((note) => printNote(`${note}.`));
  return findings;
}
