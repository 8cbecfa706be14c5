/** Joe Kasser's Startrek, as the shell plays it: a console on a screen, or else a teletype. */
import { quote } from "../../core/text.ts";
import { choiceDialog } from "../../shell/dialogs.ts";
import type { GameContext, Play, Reply } from "../../shell/scene.ts";
import type { Input } from "../../terminal/keys.ts";
import type { Screen } from "../../terminal/screen.ts";
import type { Look } from "../../terminal/style.ts";
import type { Report } from "./commands/command.ts";
import { transcribe } from "./commands/transcript.ts";
import { summarize } from "./saves.ts";
import { Session, type TrekOptions } from "./session.ts";
import { debriefing, verdict } from "./text/briefing.ts";
import { line } from "./text/line.ts";
import { Console } from "./view/console.ts";
import { linesPicture } from "./view/styles.ts";

/** With no options: the mission in progress if there is one, or else a new one at normal. */
export function openTrek(context: GameContext, options: TrekOptions = {}): Play {
  return new TrekPlay(new Session(context, options), context.plain);
}

class TrekPlay implements Play {
  readonly #session: Session;
  readonly #console: Console;
  readonly #plain: boolean;

  constructor(session: Session, plain: boolean) {
    this.#session = session;
    this.#console = new Console(session);
    this.#plain = plain;
  }

  start(): Reply {
    const { opening, resumedUnasked, mission } = this.#session;
    if (this.#plain) return this.#print(opening);
    this.#console.greet(opening);
    if (!resumedUnasked) return {};
    const question = `${summarize(mission)}.\nIt stays saved if you start a new one.`;
    const choices = [{ key: "enter", label: "continue" }, {
      key: "n",
      label: "new mission",
      command: "NEW",
    }];
    const leave = { label: "leave", command: "QUIT" };
    return { dialog: choiceDialog("A mission is in progress", question, choices, leave) };
  }

  commandFor(input: Input): string | undefined {
    return this.#console.commandFor(input);
  }

  commandsIn(text: string): string[] {
    return [text];
  }

  run(command: string): Reply {
    return this.#plain ? this.#print(this.#session.enter(command)) : this.#console.run(command);
  }

  draw(screen: Screen): void {
    this.#console.draw(screen);
  }

  /** A teletype shows only what is asked for. */
  describe(): string[] {
    return [];
  }

  prompt(): string {
    return this.#session.interpreter.prompt;
  }

  save(): void {
    this.#session.save();
  }

  lastPicture(look: Look): Screen | undefined {
    const { mission } = this.#session;
    if (mission.ending) {
      return linesPicture([verdict(mission.ending), ...debriefing(mission)], look);
    }
    const name = this.#session.keptAs(mission);
    if (!name) return undefined;
    return linesPicture([line(`Mission saved as ${quote(name)}: ${summarize(mission)}.`)], look);
  }

  #print(reports: readonly Report[]): Reply {
    const lines = reports.flatMap((report) => transcribe(this.#session.mission, report));
    const done = reports.some(({ kind }) => kind === "quit" || kind === "ended");
    return { text: lines.map(({ text }) => text), done };
  }
}
