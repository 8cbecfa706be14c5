/** A virtual X screen with a keyboard and a mouse, on which one terminal runs. */
import { encode } from "fast-png";
import type { Point } from "../../lib/core/grid.ts";
import { projectPath } from "../../scripts/packages.ts";
import { run } from "../../scripts/processes.ts";
import { scratchFolder } from "../support/program.ts";
import { pause } from "../support/pty.ts";
import { Picture } from "./picture.ts";

const SCREEN = { x: 0, y: 0, width: 1000, height: 700 };
const PATIENCE_MS = 60_000;
const POLL_MS = 100;

export class Desktop {
  /** The home of all that runs here, so that none of it reads the tester's settings. */
  readonly home = scratchFolder();
  readonly #children: Deno.ChildProcess[] = [];
  #display = "";

  /** `name` is that of the picture which is kept if a wait fails. */
  constructor(readonly name: string) {}

  async open(command: readonly string[]): Promise<void> {
    const size = `${SCREEN.width}x${SCREEN.height}x24`;
    const flags = ["-displayfd", "1", "-screen", "0", size, "-fbdir", this.home];
    const server = this.#start(["Xvfb", ...flags, "-noreset", "-nocursor", "-nolisten", "tcp"], {
      stdout: "piped",
    });
    for await (const number of server.stdout.pipeThrough(new TextDecoderStream())) {
      this.#display = `:${number.trim()}`;
      break;
    }
    if (!this.#display) throw new Error("Xvfb did not start");
    const own = { DISPLAY: this.#display, HOME: this.home, TMPDIR: this.home, LANG: "C.UTF-8" };
    const PATH = Deno.env.get("PATH")!;
    this.#start(command, { cwd: this.home, clearEnv: true, env: { PATH, ...own } });
  }

  /** With no window manager, nothing else gives the window the keyboard. */
  async focus(): Promise<void> {
    const pid = `${this.#children.at(-1)!.pid}`;
    const [window] = (await this.#xdotool("search", "--onlyvisible", "--pid", pid)).split("\n");
    await this.#xdotool("mousemove", "300", "300", "windowfocus", "--sync", window!);
  }

  /** By X's names, such as `Left`. */
  async press(...keys: string[]): Promise<void> {
    await this.#xdotool("key", ...keys);
  }

  async type(text: string): Promise<void> {
    await this.#xdotool("type", text);
  }

  async click({ x, y }: Point): Promise<void> {
    await this.#xdotool("mousemove", `${Math.round(x)}`, `${Math.round(y)}`, "click", "1");
  }

  /** Looks at the screen until `judge` no longer throws, and gives what it returns. */
  async see<T>(judge: (screen: Picture) => T): Promise<T> {
    for (const deadline = Date.now() + PATIENCE_MS;; await pause(POLL_MS)) {
      const screen = this.#picture();
      try {
        return judge(screen);
      } catch (cause) {
        if (Date.now() < deadline) continue;
        throw new Error(`${(cause as Error).message}\nSee ${this.#keep(screen)}`, { cause });
      }
    }
  }

  async close(): Promise<void> {
    for (const child of this.#children.reverse()) {
      try {
        child.kill();
      } catch {
        // It has ended by itself.
      }
      await child.status;
    }
  }

  #start([program, ...args]: readonly string[], options: Deno.CommandOptions): Deno.ChildProcess {
    const quiet = { stdin: "null", stdout: "null", stderr: "null" } as const;
    const child = new Deno.Command(program!, { args, ...quiet, ...options }).spawn();
    this.#children.push(child);
    return child;
  }

  #xdotool(...args: string[]): Promise<string> {
    return run("xdotool", args, { DISPLAY: this.#display });
  }

  /** Xvfb keeps its screen in a file: a header, and then the pixels. */
  #picture(): Picture {
    const file = Deno.readFileSync(`${this.home}/Xvfb_screen0`);
    const stride = SCREEN.width * 4;
    return new Picture(file.subarray(-stride * SCREEN.height), stride, SCREEN);
  }

  #keep(screen: Picture): string {
    const path = projectPath(`.cache/terminals/${this.name.replaceAll(" ", "-")}.png`);
    Deno.mkdirSync(projectPath(".cache/terminals"), { recursive: true });
    Deno.writeFileSync(path, encode({ ...SCREEN, channels: 3, data: screen.rgb() }));
    return path;
  }
}
