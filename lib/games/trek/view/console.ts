/** The console: panels above, and a command line below. */
import { quote, truncate } from "../../../core/text.ts";
import { HELP, QUIT } from "../../../shell/commands.ts";
import type { Command, Frame, Game, Reply, Status, Viewport } from "../../../shell/scene.ts";
import { LineEditor } from "../../../shell/line_editor.ts";
import { KEY, MUTED, TITLE, WARNING } from "../../../shell/theme.ts";
import type { Input } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Look } from "../../../terminal/style.ts";
import { advise } from "../advice/advise.ts";
import type { Career } from "../career.ts";
import type { Report } from "../commands/command.ts";
import { type Guidance, LONGEST_LINE } from "../commands/interpreter.ts";
import { printed, transcribe } from "../commands/transcript.ts";
import type { Mission } from "../rules/model.ts";
import { works } from "../rules/status.ts";
import { summarize } from "../saves.ts";
import { debriefing, verdict } from "../text/briefing.ts";
import { type Line, line } from "../text/line.ts";
import { type Cue, type Still, stills } from "./effects.ts";
import { drawPanels } from "./gauges.ts";
import type { Mark } from "./grids.ts";
import { GUIDE } from "./guide.ts";
import { layOut } from "./layout.ts";
import { readout } from "./readout.ts";
import { linesPicture } from "./styles.ts";
import { Log, Overlay } from "./text_pane.ts";

const SCROLLING: Record<string, number> = { pageup: -1, pagedown: 1 };
const TAB_HINT = " (Tab types it)";

export class Console implements Game {
  // deno-fmt-ignore
  readonly commands: readonly Command[] = [
    { name: "order", keys: "enter", takes: "line", run: (text) => this.#order(text || this.#editor.submit()) },
    { ...HELP, run: () => void (this.#page = this.#page ? undefined : new Overlay(GUIDE)) },
    { ...QUIT, keys: "escape", run: () => this.#escape() },
  ];
  readonly #career: Career;
  readonly #editor = new LineEditor({
    maxLength: LONGEST_LINE,
    complete: (text) => this.#completions(text),
  });
  readonly #log = new Log();
  #page?: Overlay;

  constructor(career: Career) {
    this.#career = career;
  }

  start(): Reply {
    const { opening, resumedUnasked, mission } = this.#career;
    this.#tell(opening);
    this.#log.add(galaxyLine(mission), line("New here? Press ? to see how to play.", "typed"));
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
    if (input.type === "mouse") return;
    const pages = input.type === "key" && SCROLLING[input.key];
    if (!pages) {
      this.#page = undefined;
      this.#editor.handle(input);
    } else if (this.#page) this.#page.scroll(pages, layOut(viewport).body);
    else this.#log.scroll(pages, layOut(viewport).log);
    return {};
  }

  draw(screen: Screen, { table }: Status): void {
    const layout = layOut(screen);
    const guidance = this.#career.guide(this.#editor.text);
    drawPanels(screen, layout, readout(this.#career.mission), pathMarks(guidance), guidance);
    this.#log.draw(screen, layout.log, table.hints());
    this.#page?.draw(screen, layout.body);
    this.#drawGuidance(screen.region(layout.guidance), guidance);
    this.#drawPrompt(screen.region(layout.prompt));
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
    const { asking, prompt, mission } = this.#career;
    this.#page = undefined;
    if (!asking && text.trim() === "") return {};
    if (!asking) this.#log.beginOrder();
    this.#log.add(line(`${asking ? prompt : ">"} ${text}`, "typed"));
    const before = readout(mission);
    const reports = this.#career.enter(text);
    const cues = this.#tell(reports);
    if (this.#career.mission.seed !== mission.seed) this.#noteSwitch(mission);
    return {
      frames: this.#frames(stills(before, readout(this.#career.mission), cues)),
      done: reports.some(({ kind }) => kind === "quit"),
    };
  }

  #completions(text: string): string[] {
    const career = this.#career;
    return text || career.asking ? career.completions(text) : [advise(career.mission).command];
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
      else this.#log.add(...this.#logLines(report, reports.length === 1));
      return { report, logLength };
    });
  }

  /** What a teletype would print, less what the panels already show. */
  #logLines(report: Report, alone: boolean): readonly Line[] {
    const { mission, place } = this.#career;
    switch (report.kind) {
      case "scanned":
        if (!works(mission, "SHORT RANGE SENSORS")) {
          return [line("The short range sensors are out: try VIS.", "warning")];
        }
        return alone ? [line("The scan above is up to date.")] : [];
      case "map":
        return [line("The map above is up to date.")];
      case "unknown":
        return [line(`There is no command ${quote(report.word)}: HELP lists them.`, "warning")];
      case "ended": {
        const placing = `Your score ranks ${place} on ${mission.level}: see SCORES.`;
        return [verdict(report.ending), ...(place ? [line(placing)] : [])];
      }
      default:
        return transcribe(mission, report);
    }
  }

  #noteSwitch(left: Mission): void {
    this.#log.add(galaxyLine(this.#career.mission));
    const name = this.#career.saves.keptAs(left);
    if (!name) return;
    this.#log.add(
      line(`LSG ${name} returns to the last mission,`),
      line(`and DEL ${name} deletes it.`),
    );
  }

  *#frames(pictures: Iterable<Still>): Generator<Frame> {
    for (const { ms, state, marks, logLength } of pictures) {
      yield {
        ms,
        draw: (screen, { table }) => {
          const layout = layOut(screen);
          drawPanels(screen, layout, state, marks);
          this.#log.draw(screen, layout.log, table.hints(), logLength);
          this.#drawPrompt(screen.region(layout.prompt));
        },
      };
    }
  }

  #drawGuidance(screen: Screen, guidance: Guidance | undefined): void {
    const { candidates, refusal, text: typed } = this.#editor;
    const choices = candidates.map((choice) => choice.trim()).join(
      typed.includes(" ") ? "   " : " ",
    );
    const text = refusal ?? (choices || guidance?.text);
    if (text) {
      const risky = refusal !== undefined || (guidance?.risky && !choices);
      screen.write(0, 0, truncate(text, screen.width), risky ? WARNING : {});
    } else {
      const { reason, command } = advise(this.#career.mission);
      const x = screen.write(screen.write(0, 0, `Spock: ${reason} Try `, MUTED), 0, command, KEY);
      if (typed === "" && x + TAB_HINT.length <= screen.width) screen.write(x, 0, TAB_HINT, MUTED);
    }
  }

  #drawPrompt(screen: Screen): void {
    const x = screen.write(0, 0, `${this.#career.prompt} `, KEY);
    this.#editor.draw(screen.region({ x, y: 0, width: screen.width, height: 1 }), TITLE);
  }
}

function galaxyLine({ seed, level }: Mission): Line {
  return line(`This galaxy: trek --seed ${seed}${level === "normal" ? "" : ` --level ${level}`}`);
}

function pathMarks(guidance: Guidance | undefined): Mark[] {
  const style = guidance?.risky ? WARNING : KEY;
  const path = guidance?.path ?? [];
  return path.flatMap((sector): Mark[] => [
    { sector, style: { ...style, inverse: true } },
    { sector, style, glyph: "○", behind: true },
  ]);
}
