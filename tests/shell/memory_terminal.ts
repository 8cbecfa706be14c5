/** The real loop, on a terminal that lives in memory. */
import xterm from "@xterm/headless";
import { runFullScreen } from "../../lib/shell/full_screen.ts";
import type { Scene } from "../../lib/shell/scene.ts";
import { Warnings } from "../../lib/shell/warnings.ts";
import { Display } from "../../lib/terminal/display.ts";
import type { Reports, Terminal, TerminalEvent } from "../../lib/terminal/terminal.ts";
import { pixelOptionsOf } from "../terminal/stand_ins.ts";
import { pause } from "../support/pty.ts";
import { BARE, testContext } from "../support/scenes.ts";

const PATIENCE_MS = 30_000;

export class MemoryTerminal implements Terminal {
  readonly writes: string[] = [];
  readonly warnings = new Warnings();
  readonly exitCode: Promise<number>;
  readonly #emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  erasure = "";
  isClosed = false;
  reportsMouse = false;
  reports: Reports = {};
  send: (event: TerminalEvent) => void = () => {};

  constructor(scene: Scene, timeScale = 1) {
    this.exitCode = runFullScreen(scene, {
      context: testContext({ look: BARE }),
      openTerminal: (listener) => {
        this.send = listener;
        return this;
      },
      warnings: this.warnings,
      display: new Display(pixelOptionsOf("off")),
      timeScale: () => timeScale,
    });
  }

  size(): { width: number; height: number } {
    return { width: this.#emulator.cols, height: this.#emulator.rows };
  }

  write(output: string): void {
    this.writes.push(output);
    this.#emulator.write(output);
  }

  /** It never answers. */
  ask(output: string): Promise<void> {
    this.write(output);
    return new Promise(() => {});
  }

  isReady(): boolean {
    return true;
  }

  keep(): void {}

  answered(): Promise<void> {
    return Promise.resolve();
  }

  caughtUp(): Promise<void> {
    return Promise.resolve();
  }

  reportMouse(wanted: boolean): void {
    this.reportsMouse = wanted;
  }

  report(wanted: Reports): void {
    this.reports = wanted;
  }

  close(): Promise<void> {
    this.isClosed = true;
    return Promise.resolve();
  }

  press(...keys: string[]): void {
    for (const key of keys) this.send({ type: "key", key });
  }

  resize(width: number, height: number): void {
    this.#emulator.resize(width, height);
    this.send({ type: "repaint" });
  }

  async text(): Promise<string> {
    await pause(0);
    await new Promise<void>((resolve) => this.#emulator.write("", resolve));
    const buffer = this.#emulator.buffer.active;
    const row = (y: number): string =>
      buffer.getLine(buffer.baseY + y)!.translateToString().trimEnd();
    return Array.from({ length: this.#emulator.rows }, (_, y) => row(y)).join("\n").trimEnd();
  }

  async waitFor(wanted: string): Promise<void> {
    const deadline = Date.now() + PATIENCE_MS;
    while (!(await this.text()).includes(wanted)) {
      if (Date.now() > deadline) {
        throw new Error(`Waited in vain for ${wanted}:\n${await this.text()}`);
      }
    }
  }

  /** Ends the loop as Ctrl-C does. */
  async stop(): Promise<number> {
    this.send({ type: "stop", exitCode: 130 });
    await this.text();
    return this.exitCode;
  }
}
