/** The system's own programs for playing a file. They are the only programs that we run. */

export interface Player {
  readonly program: string;
  readonly args: readonly string[];
  /** It starts too slowly to be run for each sound, so it stays, and reads paths as lines. */
  readonly stays?: boolean;
}

const POWERSHELL_LOOP = "$player = New-Object System.Media.SoundPlayer; " +
  "$lines = New-Object IO.StreamReader([Console]::OpenStandardInput()); " +
  "while ($path = $lines.ReadLine()) { $player.SoundLocation = $path; $player.Play() }";

/** In the order to try them. */
export function playersOf(os: string): Player[] {
  if (os === "darwin") return [{ program: "afplay", args: [] }];
  if (os === "windows") {
    const args = ["-NoProfile", "-NonInteractive", "-Command", POWERSHELL_LOOP];
    return [{ program: "powershell", args, stays: true }];
  }
  return [
    { program: "pw-play", args: [] },
    { program: "paplay", args: ["--latency-msec=30"] },
    { program: "aplay", args: ["-q"] },
  ];
}

/** Two let a blast begin while a shot dies away. A third stops the oldest. */
const MOST_AT_ONCE = 2;

/** Plays files through the first player that works. */
export class PlayerProcesses {
  readonly #untried: Player[];
  readonly #onNoPlayer: () => void;
  #running: Deno.ChildProcess[] = [];
  #lines?: WritableStreamDefaultWriter<Uint8Array>;
  #hasWorked = false;

  constructor(players: readonly Player[], onNoPlayer: () => void) {
    this.#untried = [...players];
    this.#onNoPlayer = onNoPlayer;
  }

  play(path: string): void {
    const [player] = this.#untried;
    if (!player) return;
    try {
      if (!this.#lines) this.#start(player, path);
      this.#lines?.write(new TextEncoder().encode(`${path}\n`)).catch(() => {});
    } catch {
      this.#tryNext(player, path);
    }
  }

  stop(): void {
    this.#untried.length = 0;
    this.#running.splice(0).forEach(kill);
  }

  #start(player: Player, path: string): void {
    if (this.#running.length === MOST_AT_ONCE) kill(this.#running.shift()!);
    const process = new Deno.Command(player.program, {
      args: player.stays ? [...player.args] : [...player.args, path],
      stdin: player.stays ? "piped" : "null",
      stdout: "null",
      stderr: "null",
    }).spawn();
    this.#running.push(process);
    if (player.stays) this.#lines = process.stdin.getWriter();
    process.status.then(({ success }) => {
      if (!this.#running.includes(process)) return;
      this.#running = this.#running.filter((other) => other !== process);
      this.#lines = undefined;
      this.#hasWorked ||= success;
      // A player may be installed without its server.
      if (!this.#hasWorked) this.#tryNext(player, path);
    });
  }

  #tryNext(failed: Player, path: string): void {
    if (this.#untried[0] !== failed) return;
    this.#untried.shift();
    if (this.#untried.length > 0) this.play(path);
    else this.#onNoPlayer();
  }
}

function kill(process: Deno.ChildProcess): void {
  try {
    process.kill("SIGKILL");
  } catch {
    // It has just ended by itself.
  }
}
