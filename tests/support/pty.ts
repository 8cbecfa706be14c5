/** The program on a real pseudo-terminal, made by util-linux `script` and read by xterm.js. */
import xterm from "@xterm/headless";
import { testsThatNeed } from "./needs.ts";
import { environment, programCommand, type RunOptions, scratchFolder } from "./program.ts";

export const KEY = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  enter: "\r",
  escape: "\x1b",
  tab: "\t",
  backspace: "\x7f",
  f2: "\x1bOQ",
  ctrlC: "\x03",
  ctrlZ: "\x1a",
};

/** A press and release of a mouse button, at a column and row counted from 0. */
export function click(x: number, y: number, button: "left" | "right" = "left"): string {
  const report = `\x1b[<${button === "left" ? 0 : 2};${x + 1};${y + 1}`;
  return `${report}M${report}m`;
}

export function paste(text: string): string {
  return `\x1b[200~${text}\x1b[201~`;
}

export interface PtyOptions extends RunOptions {
  width?: number;
  height?: number;
  /** Runs this command line in place of the program. */
  command?: readonly string[];
}

const PATIENCE_MS = 30_000;

export function shellQuote(words: readonly string[]): string {
  return words.map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(" ");
}

export class Pty {
  /** The emulator, for colours and modes. */
  readonly terminal: InstanceType<typeof xterm.Terminal>;
  /** Everything that was written to the terminal. */
  output = "";
  /** Called as each piece of output arrives, before the emulator sees it, which waits for it. */
  onOutput?: (bytes: Uint8Array) => unknown;
  /** Whether the emulator answers queries, as a real terminal does. */
  answers = true;
  readonly #notes = scratchFolder();
  readonly #child: Deno.ChildProcess;
  readonly #input: WritableStreamDefaultWriter<Uint8Array>;
  readonly #drained: Promise<void>;

  constructor(args: readonly string[], options: PtyOptions = {}) {
    const { width = 80, height = 24, command = programCommand() } = options;
    this.terminal = new xterm.Terminal({ cols: width, rows: height, allowProposedApi: true });
    const notes = shellQuote([this.#notes]);
    const program = shellQuote([
      "sh",
      "-c",
      'echo $$ > "$0/pid"; exec "$@"',
      this.#notes,
      ...command,
      ...args,
    ]);
    const script = `stty cols ${width} rows ${height}; tty > ${notes}/tty; ` +
      `stty -g > ${notes}/before; trap : INT; ${program}; echo $? > ${notes}/code; ` +
      `stty -g > ${notes}/after`;
    this.#child = new Deno.Command("script", {
      args: ["-qfc", script, "/dev/null"],
      cwd: options.cwd,
      clearEnv: true,
      env: { ...environment(options), SHELL: "/bin/sh" },
      stdin: "piped",
      stdout: "piped",
    }).spawn();
    this.#input = this.#child.stdin.getWriter();
    this.terminal.onData((reply) => this.answers && this.send(reply).catch(() => {}));
    this.#drained = this.#drain();
  }

  get pid(): number {
    return Number(this.#note("pid"));
  }

  /** The visible rows, without trailing spaces. */
  rows(): string[] {
    const buffer = this.terminal.buffer.active;
    return Array.from(
      { length: this.terminal.rows },
      (_, y) => buffer.getLine(buffer.baseY + y)?.translateToString().trimEnd() ?? "",
    );
  }

  text(): string {
    return this.rows().join("\n");
  }

  async send(keys: string): Promise<void> {
    await this.#input.write(new TextEncoder().encode(keys));
  }

  /** Waits until the screen shows that text, or the condition holds. */
  async waitFor(wanted: string | RegExp | (() => boolean)): Promise<void> {
    const holds = (): boolean => {
      if (typeof wanted === "function") return wanted();
      return typeof wanted === "string" ? this.text().includes(wanted) : wanted.test(this.text());
    };
    const deadline = Date.now() + PATIENCE_MS;
    while (!holds()) {
      if (Date.now() > deadline) throw new Error(`Waited in vain for ${wanted}:\n${this.text()}`);
      await pause(5);
    }
  }

  async resize(width: number, height: number): Promise<void> {
    this.terminal.resize(width, height);
    await this.#stty("cols", String(width), "rows", String(height));
  }

  async isRaw(): Promise<boolean> {
    return (await this.#stty("-a")).includes("-icanon");
  }

  signal(signal: Deno.Signal): void {
    Deno.kill(this.pid, signal);
  }

  /** As `ulimit -f`, but from now on: while it starts from source, Deno writes caches of its own. */
  limitFileSize(bytes: number): void {
    const args = [`--pid=${this.pid}`, `--fsize=${bytes}`];
    if (!new Deno.Command("prlimit", { args }).outputSync().success) {
      throw new Error("Cannot limit the size of files");
    }
  }

  /** Closes the terminal under the program, as closing a window does. */
  hangUp(): void {
    this.#child.kill("SIGKILL");
  }

  /** A figure from the program's /proc status, such as `VmRSS`; nothing once it has ended. */
  status(field: string): number | undefined {
    const status = readIfThere(`/proc/${this.pid}/status`);
    if (/^State:\s+Z/m.test(status)) return undefined;
    const value = new RegExp(`^${field}:\\s+(\\d+)`, "m").exec(status)?.[1];
    return value === undefined ? undefined : Number(value);
  }

  /** Waits for the program to end, and returns its exit code. */
  async exitCode(): Promise<number> {
    await this.waitFor(() => this.#note("after") !== "");
    await this.#drained;
    return Number(this.#note("code"));
  }

  /** After the program has ended: what it left different from how it found the terminal. */
  leftovers(): string[] {
    const faults = {
      "terminal modes": this.#note("before") !== this.#note("after"),
      "alternate screen": this.terminal.buffer.active.type !== "normal",
      "mouse reporting": this.terminal.modes.mouseTrackingMode !== "none",
      "bracketed paste": this.terminal.modes.bracketedPasteMode,
      "hidden cursor": this.output.lastIndexOf("\x1b[?25l") > this.output.lastIndexOf("\x1b[?25h"),
      "focus reports":
        this.output.lastIndexOf("\x1b[?1004h") > this.output.lastIndexOf("\x1b[?1004l"),
      "keyboard protocol": this.output.lastIndexOf("\x1b[>5u") > this.output.lastIndexOf("\x1b[<u"),
      "erased scrollback": this.output.includes("\x1b[3J"),
    };
    return Object.entries(faults).filter(([, isLeft]) => isLeft).map(([name]) => name);
  }

  async close(): Promise<void> {
    if (this.#note("code") === "" && this.status("Pid")) this.signal("SIGKILL");
    await this.#input.close().catch(() => {});
    await this.#child.status;
    await this.#drained;
    this.terminal.dispose();
  }

  async #drain(): Promise<void> {
    const decoder = new TextDecoder();
    for await (const bytes of this.#child.stdout) {
      await this.onOutput?.(bytes);
      this.output += decoder.decode(bytes, { stream: true });
      this.terminal.write(bytes);
    }
    await new Promise<void>((resolve) => this.terminal.write("", resolve));
  }

  async #stty(...args: string[]): Promise<string> {
    const command = new Deno.Command("stty", { args: ["-F", this.#note("tty"), ...args] });
    return new TextDecoder().decode((await command.output()).stdout);
  }

  #note(name: string): string {
    return readIfThere(`${this.#notes}/${name}`).trim();
  }
}

function readIfThere(path: string): string {
  try {
    return Deno.readTextFileSync(path);
  } catch {
    return "";
  }
}

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

export const HAS_PTY = Deno.build.os === "linux" &&
  (Deno.env.get("PATH") ?? "").split(":").some((folder) => readIfThere(`${folder}/script`) !== "");

export type StartPty = (args: readonly string[], options?: PtyOptions) => Pty;

/** A test that may `start` programs on ptys, which are closed for it. */
export function ptyTest(name: string, body: (start: StartPty) => Promise<void>): void {
  testsThatNeed("a pty, from Linux's script command", HAS_PTY)(name, async () => {
    const started: Pty[] = [];
    try {
      await body((args, options) => started[started.push(new Pty(args, options)) - 1]!);
    } finally {
      for (const pty of started) await pty.close();
    }
  });
}
