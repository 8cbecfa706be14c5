/** The teletype, which shows only what is asked for. */
import type { Reply, Transcript } from "../../shell/scene.ts";
import type { Report } from "./commands/command.ts";
import { transcribe } from "./commands/wording.ts";
import type { TrekScene } from "./scene.ts";

export function transcriptOf({ bridge }: TrekScene): Transcript<Report> {
  return {
    start: () => ({ events: bridge.opening }),
    enter(line): Reply {
      const events = bridge.enter(line);
      return { events, done: events.some(({ kind }) => kind === "quit" || kind === "ended") };
    },
    tell: (report) => transcribe(bridge.mission, report).map(({ text }) => text),
    describe: () => [],
    prompt: () => bridge.interpreter.prompt,
  };
}
