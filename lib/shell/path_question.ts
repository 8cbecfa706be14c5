import type { LineQuestion, Question } from "./scene.ts";
import { isForUser } from "../storage/file_errors.ts";
import { isFolder, listFolder } from "../storage/files.ts";
import { extensionOf, lastPartOf, pathAsTyped } from "../storage/paths.ts";

const LONGEST_PATH = 1000;

interface PathPrompt extends Omit<LineQuestion, "noun" | "maxLength"> {
  readonly title: string;
  /** Of the files to offer besides folders. */
  readonly extensions: readonly string[];
}

/** Asks for a path. What it may be the start of is listed, and Tab completes it. */
export function pathQuestion({ extensions, ...prompt }: PathPrompt): Question {
  const matches = matcherOf(extensions);
  return {
    ...prompt,
    initial: prompt.initial?.slice(0, LONGEST_PATH),
    noun: "path",
    maxLength: LONGEST_PATH,
    matches,
    complete(typed) {
      // Letter case matters only where the exact letters match something.
      const found = matches(typed);
      const exact = found.filter((name) => name.startsWith(lastPartOf(typed)));
      return (exact.length > 0 ? exact : found).map((name) => leadOf(typed) + name);
    },
  };
}

/** A folder is read once while its names are typed, since it may hold thousands. */
function matcherOf(extensions: readonly string[]): (typed: string) => string[] {
  let known: { folder: string; names: string[] } | undefined;
  return (typed) => {
    const folder = pathAsTyped(leadOf(typed)) || "./";
    if (known?.folder !== folder) known = { folder, names: namesIn(folder, extensions) };
    const start = lastPartOf(typed).toLowerCase();
    return known.names.filter((name) =>
      name.toLowerCase().startsWith(start) && (start !== "" || !name.startsWith("."))
    );
  };
}

function leadOf(typed: string): string {
  return typed.slice(0, typed.length - lastPartOf(typed).length);
}

function namesIn(folder: string, extensions: readonly string[]): string[] {
  try {
    return listFolder(folder).flatMap((name) => {
      if (isFolder(folder + name)) return `${name}/`;
      return extensions.includes(extensionOf(name)) ? name : [];
    });
  } catch (error) {
    if (isForUser(error)) return [];
    throw error;
  }
}
