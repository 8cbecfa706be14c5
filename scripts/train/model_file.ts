/** The model as a module, which is how it gets into the solver's worker and nowhere else. */
import type { Weights } from "../../lib/games/puzzle/solver/learned/trained_model.ts";
import { writeAtomically } from "../../lib/storage/writing.ts";
import { runDeno } from "../processes.ts";

export async function writeModel(path: string, { ranker, outputs, rows }: Weights): Promise<void> {
  const weights = JSON.stringify({ ranker, outputs, rows }, undefined, 1);
  writeAtomically(path, `// Written by \`deno task train\`.\nexport const WEIGHTS = ${weights};\n`);
  await runDeno("fmt", "--quiet", path);
}
