/** Plain mode on standard input and output. No write blocks, so a stalled reader shuts out no signal. */
import { printable } from "../core/text.ts";
import type { ShellContext } from "../shell/context.ts";
import { inputLines, isOnTerminal } from "../shell/input_lines.ts";
import { printLines, printNote, printRaw, printWarning, queueOutput } from "../shell/output.ts";
import { PlainMode, type PlainStreams } from "../shell/plain.ts";
import type { Scene, Transcript } from "../shell/scene.ts";
import type { Warnings } from "../shell/warnings.ts";
import { within } from "../storage/file_lock.ts";
import { stopWaitingForPipes } from "../storage/files.ts";
import { toAscii } from "../terminal/glyphs.ts";
import { onStopSignal } from "../terminal/tty.ts";

const LAST_OUTPUT_MS = 100;

export async function runOnStandardStreams(
  context: ShellContext,
  { warnings, isAscii }: { warnings: Warnings; isAscii: boolean },
  open: () => Promise<[Scene, Transcript]>,
): Promise<number> {
  const output = queueOutput();
  const shown = (text: string): string => isAscii ? toAscii(text) : text;
  // Typed input is echoed, and that ends the prompt's line.
  const afterPrompt = isOnTerminal() ? " " : "\n";
  const streams: PlainStreams = {
    lines: inputLines(() => output.drain()),
    print: (lines) => printLines(lines.map(shown)),
    prompt: (text) => printRaw(printable(shown(text.trimEnd())) + afterPrompt),
    printError: (message) => printNote(shown(`laserTank: ${message}`)),
    drain: () => output.drain(),
  };
  warnings.onWarning = () => warnings.take().forEach((each) => printWarning(shown(each)));
  warnings.onWarning();
  let exitCode = 0;
  try {
    const [scene, transcript] = await open();
    const mode = new PlainMode(context, scene, transcript, streams);
    stopWaitingForPipes();
    onStopSignal(async (code) => {
      exitCode = code;
      await mode.end();
      await within(LAST_OUTPUT_MS, output.end());
      Deno.exit(exitCode);
    });
    await mode.run();
    await output.drain();
    if (exitCode === 0) await scene.finish?.();
  } finally {
    await output.end();
  }
  return exitCode;
}
