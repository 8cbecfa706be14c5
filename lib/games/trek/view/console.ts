/** The full-screen console: panels above, and a command line below. */
import { quote, truncate } from "../../../core/text.ts";
import type { Frame, Reply } from "../../../shell/scene.ts";
import { LineEditor } from "../../../shell/line_editor.ts";
import { KEY, MUTED, TITLE, WARNING } from "../../../shell/theme.ts";
import type { Input } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { advise } from "../advice/advise.ts";
import type { Report } from "../commands/command.ts";
import { type Guidance, LONGEST_LINE } from "../commands/interpreter.ts";
import { transcribe } from "../commands/transcript.ts";
import type { Mission } from "../rules/model.ts";
import { works } from "../rules/status.ts";
import type { Session } from "../session.ts";
import { verdict } from "../text/briefing.ts";
import { type Line, line } from "../text/line.ts";
import { type Cue, type Still, stills } from "./effects.ts";
import { drawCompass, drawDebriefing, drawHeader, drawStatus, drawSystems } from "./gauges.ts";
import { drawMap, drawScan, type Mark } from "./grids.ts";
import { GUIDE } from "./guide.ts";
import { type Layout, layOut } from "./layout.ts";
import { type Readout, readout } from "./readout.ts";
import { Log, Page } from "./text_pane.ts";

const TAB_HINT = " (Tab types it)";

export class Console {
  readonly #session: Session;
  readonly #editor: LineEditor;
  readonly #log = new Log();
  #page?: Page;

  constructor(session: Session) {
    this.#session = session;
    this.#editor = new LineEditor({
      maxLength: LONGEST_LINE,
      complete: (text) => this.#completions(text),
    });
  }

  greet(reports: readonly Report[]): void {
    this.#tell(reports);
    this.#log.add([
      galaxyLine(this.#session.mission),
      line("New here? Press ? to see how to play.", "typed"),
    ]);
  }

  commandFor(input: Input): string | undefined {
    if (input.type !== "key") return undefined;
    switch (input.key) {
      case "enter":
        return this.#editor.submit();
      case "escape":
        return this.#escape();
      case "?":
        this.#page = this.#page ? undefined : new Page(GUIDE);
        return undefined;
      case "pageup":
      case "pagedown":
        (this.#page ?? this.#log).scroll(input.key === "pageup" ? -1 : 1);
        return undefined;
      default:
        this.#page = undefined;
        this.#editor.handle(input);
        return undefined;
    }
  }

  run(text: string): Reply {
    const { interpreter, mission } = this.#session;
    this.#page = undefined;
    if (!interpreter.asking && text.trim() === "") return {};
    if (!interpreter.asking) this.#log.beginOrder();
    this.#log.add([line(`${interpreter.asking ? interpreter.prompt : ">"} ${text}`, "typed")]);
    const before = readout(mission);
    const reports = this.#session.enter(text);
    const cues = this.#tell(reports);
    if (this.#session.mission !== mission) this.#noteSwitch(mission);
    return {
      frames: this.#frames(stills(before, readout(this.#session.mission), cues)),
      done: reports.some(({ kind }) => kind === "quit"),
    };
  }

  draw(screen: Screen): void {
    const layout = layOut(screen);
    const guidance = this.#session.interpreter.guide(this.#editor.text);
    this.#drawPanels(screen, layout, readout(this.#session.mission), pathMarks(guidance), guidance);
    this.#log.draw(screen, layout.log);
    this.#page?.draw(screen, layout.body);
    this.#drawGuidance(screen.region(layout.guidance), guidance);
    this.#drawPrompt(screen.region(layout.prompt));
  }

  #completions(text: string): string[] {
    const { interpreter, mission } = this.#session;
    const isAdvising = text === "" && !interpreter.asking;
    return isAdvising ? [advise(mission).command] : interpreter.completions(text);
  }

  /** Escape backs out one step at a time, and leaves only when there is nothing else to undo. */
  #escape(): string | undefined {
    if (this.#page) this.#page = undefined;
    else if (this.#editor.text !== "") this.#editor.text = "";
    else return this.#session.interpreter.asking ? "" : "QUIT";
    return undefined;
  }

  #tell(reports: readonly Report[]): Cue[] {
    return reports.map((report) => {
      const logLength = this.#log.length;
      if (report.kind === "page") this.#page = new Page(report.lines);
      else this.#log.add(this.#logLines(report, reports.length === 1));
      return { report, logLength };
    });
  }

  /** What a teletype would print, less what the panels already show. */
  #logLines(report: Report, alone: boolean): readonly Line[] {
    const { mission, rank } = this.#session;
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
        const placing = `Your score ranks ${rank} on ${mission.level}: see SCORES.`;
        return [verdict(report.ending), ...(rank ? [line(placing)] : [])];
      }
      default:
        return transcribe(mission, report);
    }
  }

  #noteSwitch(left: Mission): void {
    const { mission } = this.#session;
    if (left.seed === mission.seed) return;
    this.#log.add([galaxyLine(mission)]);
    const name = this.#session.keptAs(left);
    if (name) {
      this.#log.add([
        line(`LSG ${name} returns to the last mission,`),
        line(`and DEL ${name} deletes it.`),
      ]);
    }
  }

  *#frames(pictures: Iterable<Still>): Generator<Frame> {
    for (const { ms, state, marks, logLength } of pictures) {
      yield {
        ms,
        draw: (screen) => {
          const layout = layOut(screen);
          this.#drawPanels(screen, layout, state, marks);
          this.#log.draw(screen, layout.log, logLength);
          this.#drawPrompt(screen.region(layout.prompt));
        },
      };
    }
  }

  #drawPanels(
    screen: Screen,
    layout: Layout,
    state: Readout,
    marks: readonly Mark[],
    guidance?: Guidance,
  ): void {
    drawHeader(screen.region(layout.header), state);
    drawScan(screen, layout, state, marks);
    drawStatus(screen, layout.status, state);
    if (state.debriefing) drawDebriefing(screen, layout.map, state);
    else drawMap(screen, layout, state, guidance?.quadrant);
    if (guidance?.wantsCourse) drawCompass(screen, layout.side);
    else drawSystems(screen, layout.side, state);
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
      const { reason, command } = advise(this.#session.mission);
      const x = screen.write(screen.write(0, 0, `Spock: ${reason} Try `, MUTED), 0, command, KEY);
      if (typed === "" && x + TAB_HINT.length <= screen.width) screen.write(x, 0, TAB_HINT, MUTED);
    }
  }

  #drawPrompt(screen: Screen): void {
    const x = screen.write(0, 0, `${this.#session.interpreter.prompt} `, KEY);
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
