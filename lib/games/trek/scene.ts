/** The console: panels above, and a command line below. */
import type { Size } from "../../core/grid.ts";
import { quote } from "../../core/text.ts";
import { HELP, QUIT } from "../../shell/commands.ts";
import type { GameContext } from "../../shell/definition.ts";
import { drawNotice } from "../../shell/drawing.ts";
import { latinKey } from "../../shell/layouts.ts";
import { LineEditor } from "../../shell/line_editor.ts";
import { scrollDistance } from "../../shell/list_cursor.ts";
import type { Command, Frame, Reply, Scene, Status, Viewport } from "../../shell/scene.ts";
import type { Input, Mouse } from "../../terminal/keys.ts";
import type { Screen } from "../../terminal/screen.ts";
import type { Look } from "../../terminal/style.ts";
import type { Report } from "./commands/command.ts";
import { LONGEST_LINE } from "./commands/interpreter.ts";
import { Bridge } from "./play/bridge.ts";
import type { TrekOptions } from "./play/missions.ts";
import { summarize } from "./play/scores.ts";
import type { Ending } from "./rules/model.ts";
import { inWarBattle } from "./rules/status.ts";
import { debriefing, verdict } from "./text/briefing.ts";
import { mapDisplay } from "./text/displays.ts";
import { line } from "./text/line.ts";
import { clickedLine } from "./view/clicks.ts";
import { ASIDES, drawGuidance, drawPrompt } from "./view/command_line.ts";
import { type Cue, type Still, stills } from "./view/effects.ts";
import { drawEnding, ENDING_STEPS } from "./view/ending.ts";
import { drawHeader } from "./view/gauges.ts";
import { guideTo } from "./view/guide.ts";
import { type BattleLayout, type Layout, layOut, layOutBattle } from "./view/layout.ts";
import { Log } from "./view/log.ts";
import { battleGreeting, greeting, logLines, switchLines } from "./view/log_lines.ts";
import { newMissionQuestion } from "./view/new_mission.ts";
import { Overlay } from "./view/overlay.ts";
import { drawPanels } from "./view/panels.ts";
import { type Readout, readout } from "./view/readout.ts";
import { drawCompass } from "./view/side_panels.ts";
import { soundOf } from "./view/sounds.ts";
import { linesPicture } from "./view/styles.ts";

const HINTED = ["sound", "help", "quit"];
const ASSISTANCE = "Follow Spock? The mission then counts as assisted: its score goes in a table " +
  "apart, and earns no rank.";
/** A battle that has no room for the map gives way to it, while a jump is typed. */
const WANTS_MAP = /^\s*nav\s+to/i;
const ENDING_STEP_MS = 110;

export class TrekScene implements Scene {
  readonly usesMouse = true;
  readonly commands: readonly Command[] = [
    {
      name: "order",
      keys: "enter",
      takes: "line",
      run: (text) => this.#order(text || this.#editor.submit()),
    },
    { ...HELP, run: () => this.#toggleGuide() },
    { ...QUIT, keys: "escape", run: () => this.#escape() },
  ];
  readonly bridge: Bridge;
  readonly #editor = new LineEditor({
    maxLength: LONGEST_LINE,
    complete: (text) => this.#completions(text),
  });
  readonly #log = new Log();
  #page?: Overlay;
  /** The whole order that the last input, a click, typed. */
  #clicked?: string;

  constructor(context: GameContext, options: TrekOptions = {}) {
    this.bridge = new Bridge(context, options);
  }

  start(): Reply {
    const { opening, missions, mission } = this.bridge;
    const { wasResumed, wasAskedFor } = missions.hand.origin;
    this.#tell(opening);
    this.#log.add(...greeting(mission));
    if (!wasResumed || wasAskedFor) return {};
    const text = `${summarize(mission)}.\nIt stays saved if you start a new one.`;
    const answers = [
      { name: "continue", keys: "enter", label: "continue" },
      { name: "new", keys: "n", label: "new mission", run: () => this.#order("NEW") },
      { ...QUIT, keys: "escape" },
    ];
    return { question: { title: "A mission is in progress", text, answers } };
  }

  handle(input: Input, viewport: Viewport): Reply | void {
    const layout = this.#layOut(viewport, readout(this.bridge.mission));
    const isScrolling = input.type === "mouse" || (input.type === "key" && /^page/.test(input.key));
    const area = this.#page ? layout.body : layout.log;
    const rows = isScrolling ? scrollDistance(input, area.height - 3) : undefined;
    if (input.type === "mouse" && rows === undefined) {
      return this.#click(input, layout, viewport.look);
    }
    this.#log.markRead();
    if (rows !== undefined) (this.#page ?? this.#log).scroll(rows, area);
    else {
      this.#page = this.#clicked = undefined;
      this.#editor.handle(this.#editor.text.trimStart().includes(" ") ? input : inLatin(input));
    }
    return {};
  }

  draw(screen: Screen, { table, notice }: Status): void {
    const { mission, interpreter, spock } = this.bridge;
    const state = readout(mission);
    const layout = this.#layOut(screen, state);
    const guidance = interpreter.guide(this.#editor.text);
    if (mission.ending) this.#drawEnding(screen);
    else drawPanels(screen, layout, state, { guidance });
    this.#log.draw(screen, layout.log, table.hints(...HINTED));
    if (guidance?.wantsCourse && !mission.ending) drawCompass(screen, layout.side);
    this.#log.drawOverflow(screen, layout);
    this.#page?.draw(screen, layout.body);
    if (notice) drawNotice(screen.region(layout.guidance), notice);
    else drawGuidance(screen.region(layout.guidance), this.bridge, this.#editor, guidance);
    const typed = this.#editor.text;
    const aside =
      typed !== "" && spock.wouldAssist(mission, typed, spock.volunteer(mission)?.command)
        ? ASIDES.assists
        : this.#clicked === typed
        ? ASIDES.clicked
        : undefined;
    drawPrompt(screen.region(layout.prompt), interpreter.prompt, this.#editor, aside);
  }

  lastPicture(look: Look): Screen | undefined {
    const { mission, missions } = this.bridge;
    if (mission.ending) {
      return linesPicture([verdict(mission.ending), ...debriefing(mission)], look);
    }
    const name = missions.keptAs(mission);
    if (!name) return undefined;
    const lines = [`Mission saved as ${quote(name)}:`, `${summarize(mission)}.`];
    return linesPicture(lines.map((text) => line(text)), look);
  }

  #layOut(window: Size, { battle, ending }: Readout): Layout | BattleLayout {
    if (!battle || ending) return layOut(window);
    const layout = layOutBattle(window, battle.length);
    return !layout.map && WANTS_MAP.test(this.#editor.text) ? layOut(window) : layout;
  }

  #order(text: string): Reply {
    const { interpreter, mission, spock } = this.bridge;
    this.#page = this.#clicked = undefined;
    this.#log.markRead();
    if (!interpreter.asking && text.trim() === "") return {};
    if (!interpreter.asking && text.trim().toUpperCase() === "NEW") {
      return { question: newMissionQuestion(mission, (order) => this.#order(order)) };
    }
    const shown = spock.volunteer(mission)?.command;
    const doubt = spock.wouldAssist(mission, text, shown)
      ? ASSISTANCE
      : interpreter.guide(text)?.doubt;
    if (!doubt) return this.#give(text, shown);
    const answers = [
      { name: "yes", keys: "y", label: "yes", run: () => this.#give(text, shown) },
      { name: "no", keys: "n escape", label: "no" },
    ];
    return { question: { title: text.trim().toUpperCase(), text: doubt, answers } };
  }

  #give(text: string, shown?: string): Reply {
    const { interpreter: { asking, prompt }, mission, missions } = this.bridge;
    this.#log.beginOrder(asking);
    this.#log.add(line(`${asking ? prompt : ">"} ${text}`, "typed"));
    const before = readout(mission);
    const reports = this.bridge.enter(text, shown);
    const cues = this.#tell(reports);
    const after = this.bridge.mission;
    if (after !== mission) {
      missions.hand.touch(); // The next start offers what was last on the screen.
      this.#log.add(...switchLines(missions, mission));
    }
    if (!before.battle) this.#log.add(...battleGreeting(after));
    if (inWarBattle(after) && !after.ending) this.#log.markRead();
    const ending = reports.find((report) => report.kind === "ended")?.ending;
    return {
      frames: this.#frames(stills(before, readout(after), cues), ending),
      sound: soundOf(reports),
      halts: ending !== undefined || this.bridge.interpreter.question?.halts,
      done: reports.some(({ kind }) => kind === "quit"),
    };
  }

  /** A click types an order, and a second one gives it. On a covered panel it only uncovers. */
  #click(mouse: Mouse, layout: Layout | BattleLayout, look: Look): Reply | void {
    if (mouse.action !== "press" || mouse.button !== "left") return;
    const isCovered = this.#page || this.#log.overflows(layout);
    this.#page = undefined;
    this.#log.markRead();
    const text = !isCovered &&
      clickedLine(this.bridge.interpreter, this.#editor.text, layout, mouse, look);
    if (!text) return {};
    if (text === this.#clicked && text === this.#editor.text) {
      return this.#order(this.#editor.submit());
    }
    this.#editor.text = text;
    this.#clicked = this.bridge.interpreter.isWhole(text) ? text : undefined;
    return {};
  }

  #completions(text: string): string[] {
    const { interpreter, mission, spock } = this.bridge;
    const isAdvising = text === "" && !interpreter.asking && spock.volunteer(mission);
    return isAdvising ? [spock.ask(mission).command] : interpreter.completions(text);
  }

  #toggleGuide(): void {
    this.#page = this.#page ? undefined : new Overlay(guideTo(this.bridge.mission));
  }

  /** Escape backs out one step at a time, and leaves only when there is nothing else to undo. */
  #escape(): Reply | void {
    if (this.#page) this.#page = undefined;
    else if (this.#editor.text !== "") this.#editor.text = "";
    else return this.#order(this.bridge.interpreter.asking ? "" : "QUIT");
  }

  #tell(reports: readonly Report[]): Cue[] {
    const { mission } = this.bridge;
    return reports.map((report) => {
      const logLength = this.#log.length;
      if (report.kind === "page") this.#page = new Overlay(report.lines);
      else if (report.kind === "map" && inWarBattle(mission)) {
        this.#page = new Overlay(mapDisplay(mission));
      } else this.#log.add(...logLines(mission, report, reports.length === 1));
      return { report, logLength };
    });
  }

  #drawEnding(screen: Screen, step?: number): void {
    const layout = layOut(screen);
    const { mission, standing } = this.bridge;
    drawHeader(screen.region(layout.header), readout(mission));
    drawEnding(screen, layout, mission, standing, step);
  }

  *#frames(pictures: Iterable<Still>, ending: Ending | undefined): Generator<Frame> {
    for (const { ms, sound, state, marks, logLength } of pictures) {
      const draw = this.#framing(
        state,
        (screen, layout) => drawPanels(screen, layout, state, { marks }),
        logLength,
      );
      yield { ms, sound, draw };
    }
    for (let step = 0; ending && step < ENDING_STEPS; step++) {
      const draw = this.#framing(
        readout(this.bridge.mission),
        (screen) => this.#drawEnding(screen, step),
      );
      const sound = step > 0 ? undefined : ending === "victory" ? "win" : "lose";
      yield { ms: ENDING_STEP_MS, sound, draw };
    }
  }

  #framing(
    state: Readout,
    drawTop: (screen: Screen, layout: Layout | BattleLayout) => void,
    logLength?: number,
  ): Frame["draw"] {
    return (screen, { table }) => {
      const layout = this.#layOut(screen, state);
      drawTop(screen, layout);
      this.#log.draw(screen, layout.log, table.hints(...HINTED), logLength);
      drawPrompt(screen.region(layout.prompt), this.bridge.interpreter.prompt, this.#editor);
    };
  }
}

/** A command is in Latin letters on any keyboard. What follows it may be a name, in any. */
function inLatin(input: Input): Input {
  return input.type === "key" ? { ...input, key: latinKey(input.key) ?? input.key } : input;
}
