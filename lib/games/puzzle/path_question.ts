import type { Line, Question } from "../../shell/questions.ts";
import { isForUser } from "../../storage/file_errors.ts";
import { isFolder, listFolder } from "../../storage/files.ts";
import { expandHome, lastPartOf } from "../../storage/paths.ts";
import { packFormatOf } from "./packs/pack_files.ts";

const LONGEST_PATH = 1000;

/** Asks for a path, which Tab completes. */
export function pathQuestion(
  question: { title: string } & Omit<Line, "noun" | "maxLength">,
): Question {
  return { ...question, noun: "path", maxLength: LONGEST_PATH, complete: completePath };
}

/** The folders and packs that a path may be the start of. */
function completePath(typed: string): string[] {
  const start = lastPartOf(typed);
  const lead = typed.slice(0, typed.length - start.length);
  try {
    return listFolder(expandHome(lead) || ".").flatMap((name) => {
      if (!name.startsWith(start)) return [];
      if (isFolder(expandHome(lead + name))) return `${lead}${name}/`;
      return packFormatOf(name) ? lead + name : [];
    });
  } catch (error) {
    if (isForUser(error)) return [];
    throw error;
  }
}
