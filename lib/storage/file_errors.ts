import { InputError } from "../core/input_error.ts";
import { quote } from "../core/text.ts";
import { fileName } from "./paths.ts";

const LONGEST_NAME = 255;

/** A file could not be written. Like an `InputError`, it is shown as it is. */
export class WriteError extends Error {
  override name = "WriteError";
}

/** Whether an error is the kind that is shown to the user, as opposed to a bug. */
export function isForUser(error: unknown): error is InputError | WriteError {
  return error instanceof InputError || error instanceof WriteError;
}

/** Runs `action`, and turns a refusal by the system into an `InputError`. */
export function reading<T>(path: string, action: () => T, os: string = Deno.build.os): T {
  try {
    return action();
  } catch (error) {
    throw new InputError(`Cannot read ${quote(path)}: ${causeOf(error, path, "no such file", os)}`);
  }
}

/** Runs `action`, and turns a refusal by the system into a `WriteError`. */
export function writing<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw writeErrorOf(path, error);
  }
}

export function writeErrorOf(path: string, error: unknown): WriteError {
  if (error instanceof WriteError) return error;
  const message = `Cannot write ${quote(path)}: ${causeOf(error, path, "no such folder")}`;
  return new WriteError(message, { cause: error });
}

/** Whether the file system lacks the operation, as a network share may lack a flush. */
export function isUnsupported(error: unknown): boolean {
  return /not supported|invalid argument|inappropriate ioctl|incorrect function/i.test(`${error}`);
}

function causeOf(
  error: unknown,
  path: string,
  notFound: string,
  os: string = Deno.build.os,
): string {
  if (error instanceof Deno.errors.NotFound) {
    // Windows may say this of a name that is too long.
    return fileName(path).length > LONGEST_NAME ? "file name too long" : notFound;
  }
  const message = error instanceof Error ? error.message : String(error);
  if (os === "windows" && message.includes("(os error 123)")) {
    return "the name is too long, or has a character that Windows does not allow";
  }
  const cause = message.replace(/ \(os error \d+\)[^]*/, "");
  return cause.charAt(0).toLowerCase() + cause.slice(1);
}
