import { InputError } from "../core/input_error.ts";
import { splitLines } from "../core/text.ts";
import { reading } from "../storage/file_errors.ts";

const LONGEST_LINE = 1_000_000;

/** Whether a person is there to be asked, and sees what is printed. */
export function isOnTerminal(): boolean {
  return Deno.stdin.isTerminal() && Deno.stdout.isTerminal();
}

/** The lines of standard input, whatever their endings. */
export async function* inputLines(beforeWaiting?: () => Promise<void>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  const buffer = new Uint8Array(16 * 1024);
  let unfinished = "";
  let afterReturn = false;
  while (true) {
    await beforeWaiting?.();
    const count = await Deno.stdin.read(buffer).catch(failedRead);
    if (count === null) break;
    const text = decoder.decode(buffer.subarray(0, count), { stream: true });
    const lines = splitLines(unfinished + (afterReturn ? text.replace(/^\n/, "") : text));
    afterReturn = text.endsWith("\r");
    if (lines[0]!.length > LONGEST_LINE) {
      throw new InputError("Cannot read the input: a line is longer than 1,000,000 characters");
    }
    unfinished = lines.pop()!;
    yield* lines;
  }
  if (unfinished !== "") yield unfinished;
}

function failedRead(error: unknown): never {
  return reading("standard input", () => {
    throw error;
  });
}
