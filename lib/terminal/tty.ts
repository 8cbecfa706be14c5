/** The real terminal: raw mode, signals, and putting everything back. */
import type { Size } from "../core/grid.ts";
import { HIDE_CURSOR, RESET_STYLE, SHOW_CURSOR } from "./diff.ts";
import type { Decoded } from "./decoder.ts";
import { Keyboard } from "./keyboard.ts";
import type { Mouse } from "./keys.ts";
import { OpenQueries } from "./open_queries.ts";
import { canSuspend, repaintSignals, STOP_CODES, stopSignals } from "./platform.ts";
import type { Terminal, TerminalEvent } from "./terminal.ts";

const PASTE_ON = "\x1b[?2004h";
const PASTE_OFF = "\x1b[?2004l";
const ENTER_FULL_SCREEN = `\x1b[?1049h${PASTE_ON}${HIDE_CURSOR}`;
const LEAVE_FULL_SCREEN = `${PASTE_OFF}${RESET_STYLE}${SHOW_CURSOR}\x1b[?1049l`;
const NO_MOUSE = { on: "", off: "" };
const CHARACTER_MOUSE = { on: "\x1b[?1002h\x1b[?1006h", off: "\x1b[?1006l\x1b[?1002l" };
const PIXEL_MOUSE = { on: "\x1b[?1002h\x1b[?1016h", off: "\x1b[?1016l\x1b[?1002l" };

const USUAL_SIZE: Size = { width: 80, height: 24 };
const LARGEST_SIDE = 1000;

/** Calls `stop` with the exit code that is due when a signal asks the program to end. */
export function onStopSignal(stop: (exitCode: number) => void): void {
  for (const signal of stopSignals(Deno.build.os)) {
    Deno.addSignalListener(signal, () => stop(STOP_CODES[signal]));
  }
}

const encoder = new TextEncoder();

export function writeAll(stream: { writeSync(bytes: Uint8Array): number }, text: string): void {
  const bytes = encoder.encode(text);
  for (let done = 0; done < bytes.length;) done += stream.writeSync(bytes.subarray(done));
}

/** Takes over the terminal. A read stays pending after `close`, so the program must then exit. */
export function openTty(listener: (event: TerminalEvent) => void): Terminal {
  return new Tty(listener);
}

/** Stops our whole group, or a parent would keep the shell waiting. Returns after `fg`. */
function stopJob(): void {
  // `deno task` catches SIGTSTP, so it needs a signal that cannot be caught. The task sets this.
  const taskRunner = Deno.env.get("LASERTANK_TASK") ? Deno.ppid : undefined;
  if (taskRunner) Deno.kill(taskRunner, "SIGSTOP");
  Deno.kill(0, "SIGTSTP");
  // With no shell to go back to, SIGTSTP does nothing, and nobody else would wake the runner.
  if (taskRunner) Deno.kill(taskRunner, "SIGCONT");
}

function inCharacters(mouse: Mouse, character: Size | undefined): Mouse {
  if (!character) return mouse;
  const exact = { x: (mouse.x + 0.5) / character.width, y: (mouse.y + 0.5) / character.height };
  return { ...mouse, x: Math.floor(exact.x), y: Math.floor(exact.y), exact };
}

class Tty implements Terminal {
  erasure = "";
  readonly #queries = new OpenQueries();
  readonly #listener: (event: TerminalEvent) => void;
  readonly #setRaw = Deno.stdin.setRaw.bind(Deno.stdin);
  #size = USUAL_SIZE;
  #keyboard?: Keyboard;
  /** Sent with the next frame, so that no blank screen flashes before it. */
  #preamble = "";
  #mouse = NO_MOUSE;
  /** In pixels, while the mouse is reported in those. */
  #character?: Size;
  #takenOver = false;
  #closed = false;

  constructor(listener: (event: TerminalEvent) => void) {
    this.#listener = listener;
    onStopSignal((exitCode) => listener({ type: "stop", exitCode }));
    // A crash outside the main loop must not print its stack onto a screen about to vanish.
    for (const ending of ["error", "unhandledrejection", "unload"]) {
      addEventListener(ending, () => this.close());
    }
    for (const signal of repaintSignals(Deno.build.os)) {
      Deno.addSignalListener(signal, () => signal === "SIGCONT" ? this.#resume() : this.#repaint());
    }
    this.#takeOver();
    this.#measure();
  }

  size(): Size {
    return this.#size;
  }

  /** Reading starts a thread, so it waits for the first frame. The system holds earlier keys. */
  write(output: string): void {
    this.#send(output);
    this.#keyboard ??= new Keyboard({
      onInput: (decoded) => this.#receive(decoded),
      onEnd: () => this.#hangUp(),
    });
  }

  ask(output: string): void {
    this.#queries.add();
    this.write(output);
  }

  answered(): Promise<void> {
    return this.#queries.answered();
  }

  /** By a round trip, if it is known to answer. Otherwise only what has been sent to us is read. */
  async caughtUp(): Promise<void> {
    if (this.#queries.wasEverAnswered) this.ask("\x1b[c");
    do await new Promise((resolve) => setTimeout(resolve, 1)); while (this.#keyboard?.hasUnread);
    if (this.#queries.wasEverAnswered) await this.answered();
  }

  reportMouse(wanted: boolean, character?: Size): void {
    const mouse = !wanted ? NO_MOUSE : character ? PIXEL_MOUSE : CHARACTER_MOUSE;
    if (mouse !== this.#mouse) this.#send(this.#mouse.off + mouse.on);
    this.#mouse = mouse;
    this.#character = character;
  }

  close(): void {
    this.#closed = true;
    this.#keyboard?.stopWaiting();
    this.#giveBack();
  }

  #send(output: string): void {
    const text = this.#preamble + output;
    this.#preamble = "";
    this.#whileConnected(() => writeAll(Deno.stdout, text));
  }

  #takeOver(): void {
    this.#whileConnected(() => this.#setRaw(true));
    if (!this.#takenOver) this.#preamble = ENTER_FULL_SCREEN + this.#mouse.on;
    this.#takenOver = true;
  }

  #giveBack(): void {
    if (!this.#takenOver) return;
    this.#takenOver = false;
    this.#send(this.erasure + this.#mouse.off + LEAVE_FULL_SCREEN);
    this.#whileConnected(() => this.#setRaw(false));
  }

  #receive(decoded: Decoded): void {
    const key = decoded.type === "key" ? decoded.key : undefined;
    if (key === "ctrl+c") this.#listener({ type: "stop", exitCode: STOP_CODES.SIGINT });
    else if (key === "ctrl+z") this.#suspend();
    else if (key === "ctrl+l") this.#repaint();
    else if (decoded.type === "mouse") this.#listener(inCharacters(decoded, this.#character));
    else this.#listener(decoded);
    if (decoded.type === "reply") this.#queries.take(decoded.text);
  }

  async #suspend(): Promise<void> {
    await this.answered();
    if (!canSuspend(Deno.build.os) || this.#closed) return;
    this.#listener({ type: "suspend" });
    this.#giveBack();
    stopJob();
    this.#resume();
  }

  #resume(): void {
    if (this.#closed) return;
    this.#takeOver();
    this.#repaint();
  }

  #repaint(): void {
    this.#measure();
    this.#listener({ type: "repaint" });
  }

  #measure(): void {
    try {
      const { columns, rows } = Deno.consoleSize();
      this.#size = {
        width: Math.min(columns, LARGEST_SIDE) || USUAL_SIZE.width,
        height: Math.min(rows, LARGEST_SIDE) || USUAL_SIZE.height,
      };
    } catch {
      // Serial lines and bare ptys have no size: keep the last one.
    }
  }

  /** After a hang-up every call on the terminal fails. That is an ending, not a crash. */
  #whileConnected(action: () => void): void {
    try {
      action();
    } catch {
      this.#hangUp();
    }
  }

  #hangUp(): void {
    this.#queries.abandon();
    this.#listener({ type: "stop", exitCode: STOP_CODES.SIGHUP });
  }
}
