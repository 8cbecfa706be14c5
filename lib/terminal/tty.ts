/** The real terminal: raw mode, signals, and putting everything back. */
import type { Size } from "../core/grid.ts";
import type { Decoded } from "./decoder.ts";
import type { Keyboard } from "./keyboard.ts";
import type { Mouse } from "./keys.ts";
import {
  CHARACTER_MOUSE,
  FOCUS_REPORTS,
  FULL_SCREEN,
  KEY_RELEASES,
  KEY_RELEASES_ARE_ON,
  type Mode,
  NO_MODE,
  NUMBERED_KEYS,
  PIXEL_MOUSE,
} from "./modes.ts";
import { LAST_QUERY, OpenQueries } from "./open_queries.ts";
import { Outbox, writeAllNow } from "../core/outbox.ts";
import {
  canSuspend,
  endsInputAtCtrlZ,
  repaintSignals,
  STOP_CODES,
  stopSignals,
} from "./platform.ts";
import type { Reports, Terminal, TerminalEvent } from "./terminal.ts";

const USUAL_SIZE: Size = { width: 80, height: 24 };
const LARGEST_SIDE = 1000;

/** ssh takes megabytes without waiting, so only a reply shows how far behind the terminal is. */
const BYTES_A_RECEIPT = 2000;
/** Up to this much unread, a write cannot block, and is quicker without a thread. */
const SURE_TO_FIT = 4000;
/** From this much unread, no frame is sent. */
const FAR_BEHIND = 24_000;
/** After a signal, how long a stalled terminal gets for its replies, and then for being restored. */
const GRACE_MS = 500;

/** Calls `stop` with the exit code that is due when a signal asks the program to end. */
export function onStopSignal(stop: (exitCode: number) => void): void {
  for (const signal of stopSignals(Deno.build.os)) {
    Deno.addSignalListener(signal, () => stop(STOP_CODES[signal]));
  }
}

/** Takes over the terminal. A read stays pending after `close`, so the program must then exit. */
export function openTty(listener: (event: TerminalEvent) => void): Terminal {
  return new Tty(listener, Deno.stdout, FULL_SCREEN);
}

/** The same, for asking it questions with its screen left as it is. */
export function openTtyInline(
  listener: (event: TerminalEvent) => void,
  stream: typeof Deno.stdout,
): Terminal {
  return new Tty(listener, stream, NO_MODE);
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
  readonly #stream: typeof Deno.stdout;
  readonly #outbox: Outbox;
  readonly #setRaw = Deno.stdin.setRaw.bind(Deno.stdin);
  /** In the order in which they are switched on. */
  readonly #modes: Mode[];
  /** Somebody will not wait: a signal has come, or Ctrl-C while we were leaving already. */
  readonly #impatience = Promise.withResolvers<void>();
  #size = USUAL_SIZE;
  #keyboard?: Keyboard;
  #reading?: Promise<void>;
  /** Sent with the next frame, so that no blank screen flashes before it. */
  #preamble = "";
  #bytesSinceQuery = 0;
  #mouse = NO_MODE;
  /** In pixels, while the mouse is reported in those. */
  #character?: Size;
  #reports: readonly Mode[] = [];
  #hearsReleases = false;
  #hearsResize = true;
  #owesReady = false;
  #takenOver = false;
  #isSuspending = false;
  #closing?: Promise<void>;

  constructor(listener: (event: TerminalEvent) => void, stream: typeof Deno.stdout, mode: Mode) {
    this.#listener = listener;
    this.#stream = stream;
    this.#outbox = new Outbox(() => this.#hangUp());
    this.#modes = [mode];
    onStopSignal((exitCode) => {
      this.#impatience.resolve();
      listener({ type: "stop", exitCode });
    });
    // A crash outside the main loop must not print its stack onto a screen about to vanish.
    for (const ending of ["error", "unhandledrejection", "unload"]) {
      addEventListener(ending, () => this.#giveBackNow());
    }
    try {
      for (const signal of repaintSignals(Deno.build.os)) {
        Deno.addSignalListener(
          signal,
          () => signal === "SIGCONT" ? this.#resume() : this.#repaint(),
        );
      }
    } catch {
      // Windows has no SIGWINCH before Deno 2.7.2.
      this.#hearsResize = false;
    }
    this.#takeOver();
    this.#measure();
  }

  size(): Size {
    return this.#size;
  }

  write(output: string): void {
    const isDue = this.#bytesSinceQuery + output.length >= BYTES_A_RECEIPT;
    if (isDue && this.#queries.wasEverAnswered) this.ask(output);
    else this.#send(output);
  }

  ask(output: string): Promise<void> {
    if (!this.#takenOver || this.#closing) return new Promise(() => {});
    this.#send(output + LAST_QUERY);
    const bytes = this.#bytesSinceQuery;
    this.#bytesSinceQuery = 0;
    return this.#queries.add(bytes);
  }

  isReady(): boolean {
    if (this.#isSuspending) return false;
    const isBehind = this.#queries.isAwaited && this.#queries.unreadBytes >= FAR_BEHIND;
    if (!this.#outbox.drained && !isBehind) return true;
    if (!this.#owesReady) {
      this.#owesReady = true;
      (this.#outbox.drained ?? this.#queries.progress()).then(() => {
        this.#owesReady = false;
        this.#listener({ type: "ready" });
      });
    }
    return false;
  }

  answered(): Promise<void> {
    return this.#queries.answered();
  }

  /** By a round trip, if it is known to answer. Otherwise only what has been sent to us is read. */
  async caughtUp(): Promise<void> {
    if (this.#queries.wasEverAnswered) return await Promise.race([this.ask(""), this.answered()]);
    do await new Promise((resolve) => setTimeout(resolve, 1)); while (this.#keyboard?.hasUnread);
  }

  reportMouse(wanted: boolean, character?: Size): void {
    const mouse = !wanted ? NO_MODE : character ? PIXEL_MOUSE : CHARACTER_MOUSE;
    // The first frame takes it along.
    if (mouse !== this.#mouse && this.#preamble) this.#preamble += this.#mouse.off + mouse.on;
    else if (mouse !== this.#mouse) this.#send(this.#mouse.off + mouse.on);
    this.#mouse = mouse;
    this.#character = character;
  }

  report({ focus, releases }: Reports): void {
    const before = this.#reports;
    const after = this.#reports = [
      ...focus ? [FOCUS_REPORTS] : [],
      ...releases && this.#modes.includes(NUMBERED_KEYS) ? [KEY_RELEASES] : [],
    ];
    this.#hearsReleases &&= after.includes(KEY_RELEASES);
    const change = before.map((mode) => after.includes(mode) ? "" : mode.off).join("") +
      after.map((mode) => before.includes(mode) ? "" : mode.on).join("");
    if (change === "") return;
    if (this.#preamble) this.#preamble += change;
    // By the time of the reply, the last report has come in, and none is left for the shell.
    else if (this.#queries.wasEverAnswered) this.ask(change);
    else this.#send(change);
  }

  /** It is sent as a query, whose reply shows any Escape before it to have been the key. */
  keep(mode: Mode): void {
    if (this.#modes.includes(mode) || this.#closing) return;
    this.#modes.push(mode);
    this.ask(mode.on);
  }

  close(): Promise<void> {
    return this.#closing ??= this.#giveBack().then(() => this.#keyboard?.stopWaiting());
  }

  #send(output: string): void {
    if (!this.#takenOver) return;
    const text = this.#preamble + output;
    this.#preamble = "";
    this.#bytesSinceQuery += text.length;
    const mayBlock = this.#queries.unreadBytes + this.#bytesSinceQuery > SURE_TO_FIT;
    if (mayBlock || this.#outbox.drained) this.#outbox.add(this.#stream, text);
    else this.#whileConnected(() => writeAllNow(this.#stream, text));
    this.#reading ??= this.#startReading();
  }

  /** Its code and its thread wait for the first frame. The system holds earlier keys. */
  async #startReading(): Promise<void> {
    const { Keyboard } = await import("./keyboard.ts");
    this.#keyboard = new Keyboard({
      onInput: (decoded) => this.#receive(decoded),
      onEnd: () => this.#hangUp(),
      doubtMs: (isBareEscape) =>
        this.#modes.includes(NUMBERED_KEYS) ? Infinity : this.#queries.doubtMs(isBareEscape),
      endsAtCtrlZ: endsInputAtCtrlZ(Deno.build.os),
    });
  }

  #takeOver(): void {
    this.#whileConnected(() => this.#setRaw(true));
    if (!this.#takenOver) {
      this.#preamble = [...this.#modes, this.#mouse].map(({ on }) => on).join("");
    }
    this.#takenOver = true;
  }

  /** What restores the terminal, if anything has changed it. Nothing is sent after this. */
  #release(): string {
    const isChanged = this.#takenOver && this.#preamble === "";
    const modes = [...this.#modes, this.#mouse, ...this.#reports].reverse();
    this.#takenOver = false;
    return isChanged ? this.erasure + modes.map(({ off }) => off).join("") : "";
  }

  /** The replies are taken in first, since one that came later would go to the shell. */
  async #giveBack(): Promise<void> {
    this.report({});
    await this.#unlessStalled(
      this.#outbox.drained?.then(() => {
        if (this.#queries.wasEverAnswered) this.#queries.renew();
      }),
    );
    if (!this.#outbox.drained) await this.#unlessStalled(this.answered());
    this.#outbox.add(this.#stream, this.#release());
    await this.#unlessStalled(this.#outbox.drained);
    // This too would wait for the output.
    if (!this.#outbox.drained) this.#whileConnected(() => this.#setRaw(false));
  }

  #giveBackNow(): void {
    if (!this.#takenOver) return;
    this.#whileConnected(() => writeAllNow(this.#stream, this.#release()));
    this.#whileConnected(() => this.#setRaw(false));
  }

  async #unlessStalled(wait: Promise<void> | undefined): Promise<void> {
    const grace = () => new Promise((resolve) => setTimeout(resolve, GRACE_MS));
    if (wait) await Promise.race([wait, this.#impatience.promise.then(grace)]);
  }

  #receive(decoded: Decoded): void {
    const key = decoded.type === "key" ? decoded.key : undefined;
    if (!this.#hearsResize) this.#repaintIfResized();
    if (key === "ctrl+c") this.#interrupt();
    else if (key === "ctrl+z" && canSuspend(Deno.build.os)) this.#suspend();
    else if (key === "ctrl+l") this.#repaint();
    else if (decoded.type === "mouse") this.#listener(inCharacters(decoded, this.#character));
    else if (decoded.type === "key" && this.#hearsReleases) {
      this.#listener({ ...decoded, willRelease: true });
    } else if (decoded.type !== "paste") this.#listener(decoded);
    else this.#listener({ type: "paste", text: this.#queries.take(decoded.text) });
    if (decoded.type !== "reply") return;
    this.#queries.take(decoded.text);
    this.#hearsReleases ||= decoded.text === KEY_RELEASES_ARE_ON &&
      this.#reports.includes(KEY_RELEASES);
  }

  #interrupt(): void {
    if (this.#closing) this.#impatience.resolve();
    this.#listener({ type: "stop", exitCode: STOP_CODES.SIGINT });
  }

  async #suspend(): Promise<void> {
    if (this.#isSuspending || this.#closing) return;
    this.#isSuspending = true;
    this.#listener({ type: "suspend" });
    await this.#giveBack();
    this.#queries.abandon();
    if (!this.#closing) stopJob();
    this.#isSuspending = false;
    this.#resume();
  }

  #resume(): void {
    if (this.#closing || this.#isSuspending) return;
    this.#takeOver();
    this.#repaint();
  }

  #repaintIfResized(): void {
    const { width, height } = this.#size;
    this.#measure();
    if (width !== this.#size.width || height !== this.#size.height) this.#repaint();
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
