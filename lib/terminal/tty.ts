/** The real terminal: raw mode, signals, and putting everything back. */
import { Keypress, type KeyPressEvent } from "@cliffy/keypress";
import type { Size } from "../core/grid.ts";
import { HIDE_CURSOR, RESET_STYLE, SHOW_CURSOR } from "./diff.ts";
import { type Input, InputDecoder } from "./keys.ts";
import type { Terminal, TerminalEvent } from "./terminal.ts";

const ENTER_FULL_SCREEN = `\x1b[?1049h${HIDE_CURSOR}`;
const LEAVE_FULL_SCREEN = `${RESET_STYLE}${SHOW_CURSOR}\x1b[?1049l`;
const MOUSE_ON = "\x1b[?1002h\x1b[?1006h";
const MOUSE_OFF = "\x1b[?1006l\x1b[?1002l";

const USUAL_SIZE: Size = { width: 80, height: 24 };
const LARGEST_SIDE = 1000;
const WAIT_SLICE_MS = 20;
const IS_WINDOWS = Deno.build.os === "windows";
const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143, SIGBREAK: 149 };

/** Calls `stop` with the exit code that is due when a signal asks the program to end. */
export function onStopSignal(stop: (exitCode: number) => void): void {
  const signals = IS_WINDOWS
    ? ["SIGINT", "SIGBREAK"] as const
    : ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"] as const;
  for (const signal of signals) Deno.addSignalListener(signal, () => stop(EXIT_CODES[signal]));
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

class Tty implements Terminal {
  readonly #listener: (event: TerminalEvent) => void;
  readonly #decoder = new InputDecoder();
  readonly #setRaw = Deno.stdin.setRaw.bind(Deno.stdin);
  #size = USUAL_SIZE;
  #decoderTimer?: ReturnType<typeof setTimeout>;
  /** Sent with the next frame, so that no blank screen flashes before it. */
  #preamble = "";
  #mouse = false;
  #takenOver = false;
  #reading = false;
  #closed = false;

  constructor(listener: (event: TerminalEvent) => void) {
    this.#listener = listener;
    onStopSignal((exitCode) => listener({ type: "stop", exitCode }));
    // A crash outside the main loop must not print its stack onto a screen about to vanish.
    for (const ending of ["error", "unhandledrejection", "unload"]) {
      addEventListener(ending, () => this.close());
    }
    if (!IS_WINDOWS) {
      Deno.addSignalListener("SIGWINCH", () => this.#repaint());
      Deno.addSignalListener("SIGCONT", () => this.#resume());
    }
    this.#takeOver();
    this.#measure();
  }

  size(): Size {
    if (IS_WINDOWS) this.#measure(); // No signal announces a resize there.
    return this.#size;
  }

  /** Reading starts a thread, so it waits for the first frame. The system holds earlier keys. */
  write(output: string): void {
    this.#send(output);
    if (!this.#reading) this.#readKeys();
  }

  reportMouse(wanted: boolean): void {
    if (wanted !== this.#mouse) this.#send(wanted ? MOUSE_ON : MOUSE_OFF);
    this.#mouse = wanted;
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#decoderTimer);
    this.#giveBack();
  }

  #send(output: string): void {
    const text = this.#preamble + output;
    this.#preamble = "";
    this.#whileConnected(() => writeAll(Deno.stdout, text));
  }

  #takeOver(): void {
    this.#whileConnected(() => this.#setRaw(true));
    if (!this.#takenOver) this.#preamble = ENTER_FULL_SCREEN + (this.#mouse ? MOUSE_ON : "");
    this.#takenOver = true;
  }

  #giveBack(): void {
    if (!this.#takenOver) return;
    this.#takenOver = false;
    this.#send((this.#mouse ? MOUSE_OFF : "") + LEAVE_FULL_SCREEN);
    this.#whileConnected(() => this.#setRaw(false));
  }

  #readKeys(): void {
    this.#reading = true;
    // The library leaves raw mode after every read, and keys that come just then would echo.
    // Going raw again at once would only narrow that gap, so it is denied the switch.
    Deno.stdin.setRaw = () => {};
    const keyboard = new Keypress();
    // A failed read is reported in no other way than by this call.
    const dispose = keyboard.dispose.bind(keyboard);
    keyboard.dispose = () => {
      dispose();
      this.#hangUp();
    };
    // A listener gets every key of a burst, whereas `for await` stalls after the first.
    keyboard.addEventListener("keydown", (event: KeyPressEvent) => {
      // At the end of input the library reports zero bytes without end.
      if (event.sequence === "\0" && !Deno.stdin.isTerminal()) keyboard.dispose();
      else this.#deliver(this.#decoder.push(event.sequence ?? ""));
    });
  }

  #deliver(inputs: Input[]): void {
    clearTimeout(this.#decoderTimer);
    const { waitMs } = this.#decoder;
    if (waitMs !== undefined) this.#awaitRest(waitMs);
    for (const input of inputs) {
      const key = input.type === "key" ? input.key : undefined;
      if (key === "ctrl+c") this.#listener({ type: "stop", exitCode: EXIT_CODES.SIGINT });
      else if (key === "ctrl+z") this.#suspend();
      else if (key === "ctrl+l") this.#repaint();
      else this.#listener(input);
    }
  }

  /**
   * Waits in slices. After a stall, such as a slow disk, one long timer would fire before the read
   * that holds the rest of a sequence, and an arrow key would become Escape.
   */
  #awaitRest(ms: number): void {
    this.#decoderTimer = setTimeout(() => {
      if (ms > WAIT_SLICE_MS) this.#awaitRest(ms - WAIT_SLICE_MS);
      else this.#deliver(this.#decoder.flush());
    }, WAIT_SLICE_MS);
  }

  #suspend(): void {
    if (IS_WINDOWS || this.#closed) return;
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
    this.#listener({ type: "stop", exitCode: EXIT_CODES.SIGHUP });
  }
}
