/** The console: panels above, and a command line below. */
import { quote } from "../../../core/text.ts";
import { HELP, QUIT } from "../../../shell/commands.ts";
import { latinKey } from "../../../shell/layouts.ts";
import { LineEditor } from "../../../shell/line_editor.ts";
import { scrollDistance } from "../../../shell/list_cursor.ts";
import type { Command, Frame, Game, Reply, Status, Viewport } from "../../../shell/scene.ts";
import type { Input, Mouse } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Look } from "../../../terminal/style.ts";
import type { Career } from "../career.ts";
import type { Report } from "../commands/command.ts";
import { LONGEST_LINE } from "../commands/interpreter.ts";
import { printed } from "../commands/transcript.ts";
import type { Ending } from "../rules/model.ts";
import { summarize } from "../saves.ts";
import { debriefing, verdict } from "../text/briefing.ts";
import { line } from "../text/line.ts";
import { clickedLine } from "./clicks.ts";
import { drawGuidance, drawPrompt } from "./command_line.ts";
import { type Cue, type Still, stills } from "./effects.ts";
import { drawEnding, ENDING_STEPS } from "./ending.ts";
import { drawHeader } from "./gauges.ts";
import { guideTo } from "./guide.ts";
import { type Layout, layOut } from "./layout.ts";
import { Log } from "./log.ts";
import { greeting, logLines, switchLines } from "./log_lines.ts";
import { newMissionQuestion } from "./new_mission.ts";
import { Overlay } from "./overlay.ts";
import { drawPanels } from "./panels.ts";
import { readout } from "./readout.ts";
import { soundOf } from "./sounds.ts";
import { linesPicture } from "./styles.ts";

const HINTED = ["sound", "help", "quit"];
const ASSISTANCE = "Follow Spock? The mission then counts as assisted: its score goes in a table " +
  "apart, and earns no rank.";
const ENDING_STEP_MS = 110;

export class Console implements Game {
  readonly usesMouse = true;
  // deno-fmt-ignore
  readonly commands: readonly Command[] = [
    { name: "order", keys: "enter", takes: "line",
      run: (text) => this.#order(text || this.#editor.submit()) },
    { ...HELP, run: () => this.#toggleGuide() },
    { ...QUIT, keys: "escape", run: () => this.#escape() },
  ];
  readonly #career: Career;
  readonly #editor = new LineEditor({
    maxLength: LONGEST_LINE,
    complete: (text) => this.#completions(text),
  });
  readonly #log = new Log();
  #page?: Overlay;
  /** The whole order that the last input, a click, typed. */
  #clicked?: string;

  constructor(career: Career) {
    this.#career = career;
  }

  start(): Reply {
    const { opening, resumedUnasked, mission } = this.#career;
    this.#tell(opening);
    this.#log.add(...greeting(mission));
    if (!resumedUnasked) return { printed: printed(mission, opening) };
    const text = `${summarize(mission)}.\nIt stays saved if you start a new one.`;
    const answers = [
      { name: "continue", keys: "enter", label: "continue" },
      { name: "new", keys: "n", label: "new mission", run: () => this.#order("NEW") },
      { ...QUIT, keys: "escape" },
    ];
    return { question: { title: "A mission is in progress", text, answers } };
  }

  handle(input: Input, viewport: Viewport): Reply | void {
    const layout = layOut(viewport);
    const isScrolling = input.type === "mouse" || (input.type === "key" && /^page/.test(input.key));
    const area = this.#page ? layout.body : layout.log;
    const rows = isScrolling ? scrollDistance(input, area.height - 3) : undefined;
    if (input.type === "mouse" && rows === undefined) return this.#click(input, layout);
    this.#log.markRead();
    if (rows !== undefined) (this.#page ?? this.#log).scroll(rows, area);
    else {
      this.#page = this.#clicked = undefined;
      this.#editor.handle(this.#editor.text.trimStart().includes(" ") ? input : inLatin(input));
    }
    return {};
  }

  draw(screen: Screen, { table }: Status): void {
    const layout = layOut(screen);
    const career = this.#career;
    const guidance = career.guide(this.#editor.text);
    if (career.mission.ending) this.#drawEnding(screen, layout);
    else drawPanels(screen, layout, readout(career.mission), { guidance });
    this.#log.draw(screen, layout.log, table.hints(...HINTED));
    this.#log.drawOverflow(screen, layout);
    this.#page?.draw(screen, layout.body);
    drawGuidance(screen.region(layout.guidance), career, this.#editor, guidance);
    const aside = this.#clicked === this.#editor.text ? "Enter, or click again" : "";
    drawPrompt(screen.region(layout.prompt), career.prompt, this.#editor, aside);
  }

  /** The teletype, which shows only what is asked for. */
  enter(text: string): Reply {
    const reports = this.#career.enter(text);
    const done = reports.some(({ kind }) => kind === "quit" || kind === "ended");
    return { printed: printed(this.#career.mission, reports), done };
  }

  describe(): string[] {
    return [];
  }

  prompt(): string {
    return this.#career.prompt;
  }

  save(): void {
    this.#career.saves.autosave();
  }

  lastPicture(look: Look): Screen | undefined {
    const { mission, saves } = this.#career;
    if (mission.ending) {
      return linesPicture([verdict(mission.ending), ...debriefing(mission)], look);
    }
    const name = saves.keptAs(mission);
    if (!name) return undefined;
    return linesPicture([line(`Mission saved as ${quote(name)}: ${summarize(mission)}.`)], look);
  }

  #order(text: string): Reply {
    const { asking, mission, spock } = this.#career;
    this.#page = this.#clicked = undefined;
    this.#log.markRead();
    if (!asking && text.trim() === "") return {};
    if (!asking && text.trim().toUpperCase() === "NEW") {
      return { question: newMissionQuestion(mission, (order) => this.#order(order)) };
    }
    const doubt = spock.wouldAssist(mission, text) ? ASSISTANCE : this.#career.guide(text)?.doubt;
    if (!doubt) return this.#give(text);
    const answers = [
      { name: "yes", keys: "y", label: "yes", run: () => this.#give(text) },
      { name: "no", keys: "n escape", label: "no" },
    ];
    return { question: { title: text.trim().toUpperCase(), text: doubt, answers } };
  }

  #give(text: string): Reply {
    const { asking, prompt, mission } = this.#career;
    this.#log.beginOrder(asking);
    this.#log.add(line(`${asking ? prompt : ">"} ${text}`, "typed"));
    const before = readout(mission);
    const reports = this.#career.enter(text);
    const cues = this.#tell(reports);
    const after = this.#career.mission;
    if (after !== mission) this.#log.add(...switchLines(this.#career, mission));
    const ending = reports.find((report) => report.kind === "ended")?.ending;
    return {
      frames: this.#frames(stills(before, readout(after), cues), ending),
      sound: soundOf(reports),
      halts: ending !== undefined || this.#career.question?.halts,
      done: reports.some(({ kind }) => kind === "quit"),
    };
  }

  /** A click types an order, and a second one gives it. On a covered panel it only uncovers. */
  #click(mouse: Mouse, layout: Layout): Reply | void {
    if (mouse.action !== "press" || mouse.button !== "left") return;
    const isCovered = this.#page || this.#log.overflows(layout);
    this.#page = undefined;
    this.#log.markRead();
    const text = !isCovered && clickedLine(this.#career, this.#editor.text, layout, mouse);
    if (!text) return {};
    if (text === this.#clicked && text === this.#editor.text) {
      return this.#order(this.#editor.submit());
    }
    this.#editor.text = text;
    this.#clicked = this.#career.isWhole(text) ? text : undefined;
    return {};
  }

  #completions(text: string): string[] {
    const career = this.#career;
    const { mission, spock } = career;
    const isAdvising = text === "" && !career.asking && spock.volunteer(mission);
    return isAdvising ? [spock.ask(mission).command] : career.completions(text);
  }

  #toggleGuide(): void {
    this.#page = this.#page ? undefined : new Overlay(guideTo(this.#career.mission));
  }

  /** Escape backs out one step at a time, and leaves only when there is nothing else to undo. */
  #escape(): Reply | void {
    if (this.#page) this.#page = undefined;
    else if (this.#editor.text !== "") this.#editor.text = "";
    else return this.#order(this.#career.asking ? "" : "QUIT");
  }

  #tell(reports: readonly Report[]): Cue[] {
    return reports.map((report) => {
      const logLength = this.#log.length;
      if (report.kind === "page") this.#page = new Overlay(report.lines);
      else this.#log.add(...logLines(this.#career.mission, report, reports.length === 1));
      return { report, logLength };
    });
  }

  #drawEnding(screen: Screen, layout: Layout, step?: number): void {
    const { mission, standing } = this.#career;
    drawHeader(screen.region(layout.header), readout(mission));
    drawEnding(screen, layout, mission, standing, step);
  }

  *#frames(pictures: Iterable<Still>, ending: Ending | undefined): Generator<Frame> {
    for (const { ms, sound, state, marks, logLength } of pictures) {
      const draw = this.#framing(
        (screen, layout) => drawPanels(screen, layout, state, { marks }),
        logLength,
      );
      yield { ms, sound, draw };
    }
    for (let step = 0; ending && step < ENDING_STEPS; step++) {
      const draw = this.#framing((screen, layout) => this.#drawEnding(screen, layout, step));
      const sound = step > 0 ? undefined : ending === "victory" ? "win" : "lose";
      yield { ms: ENDING_STEP_MS, sound, draw };
    }
  }

  #framing(drawTop: (screen: Screen, layout: Layout) => void, logLength?: number): Frame["draw"] {
    return (screen, { table }) => {
      const layout = layOut(screen);
      drawTop(screen, layout);
      this.#log.draw(screen, layout.log, table.hints(...HINTED), logLength);
      drawPrompt(screen.region(layout.prompt), this.#career.prompt, this.#editor);
    };
  }
}

/** A command is in Latin letters on any keyboard. What follows it may be a name, in any. */
function inLatin(input: Input): Input {
  return input.type === "key" ? { ...input, key: latinKey(input.key) ?? input.key } : input;
}
