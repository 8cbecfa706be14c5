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
    { program: "pw-play", args: ["--latency=30ms"] },
    { program: "paplay", args: ["--latency-msec=30"] },
    { program: "aplay", args: ["-q"] },
  ];
}

/** Two let a blast begin while a shot dies away. A third stops one of them. */
const MOST_AT_ONCE = 2;
/** No sound lasts a second. `pw-play` waits for ever where PipeWire has no session manager. */
const HUNG_MS = 2500;

/** Plays files through the first player that works. */
export class PlayerProcesses {
  readonly #untried: Player[];
  readonly #onNoPlayer: () => void;
  #running: Deno.ChildProcess[] = [];
  #lines?: WritableStreamDefaultWriter<Uint8Array>;
  #hasWorked = false;
  /** The first run of a player, which is left to finish so that it can be judged. */
  #trial?: { process: Deno.ChildProcess; timer: ReturnType<typeof setTimeout> };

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
    this.#killAll();
  }

  #start(player: Player, path: string): void {
    if (this.#running.length === MOST_AT_ONCE) {
      const oldest = this.#running[0] === this.#trial?.process ? 1 : 0;
      this.#running.splice(oldest, 1).forEach(kill);
    }
    const process = spawn(player, path);
    this.#running.push(process);
    if (player.stays) this.#lines = process.stdin.getWriter();
    else if (!this.#hasWorked) {
      // By then the sound is stale, so the next player is not given it.
      this.#trial ??= { process, timer: setTimeout(() => this.#tryNext(player), HUNG_MS) };
    }
    process.status.then(({ success }) => {
      if (!this.#running.includes(process)) return;
      this.#running = this.#running.filter((other) => other !== process);
      this.#lines = undefined;
      this.#hasWorked ||= success;
      this.#endTrial();
      // A player may be installed without its server.
      if (!this.#hasWorked) this.#tryNext(player, path);
    });
  }

  #tryNext(failed: Player, path?: string): void {
    if (this.#untried[0] !== failed) return;
    this.#untried.shift();
    this.#killAll();
    if (this.#untried.length === 0) this.#onNoPlayer();
    else if (path) this.play(path);
  }

  #killAll(): void {
    this.#endTrial();
    this.#running.splice(0).forEach(kill);
  }

  #endTrial(): void {
    clearTimeout(this.#trial?.timer);
    this.#trial = undefined;
  }
}

/** The first of them that plays that file to its end. */
export async function workingPlayer(
  players: readonly Player[],
  path: string,
): Promise<Player | undefined> {
  for (const player of players) {
    if (await works(player, path).catch(() => false)) return player;
  }
}

async function works(player: Player, path: string): Promise<boolean> {
  const process = spawn(player, path);
  if (player.stays) await process.stdin.close();
  const timer = player.stays ? undefined : setTimeout(() => kill(process), HUNG_MS);
  const { success } = await process.status;
  clearTimeout(timer);
  return success;
}

function spawn({ program, args, stays }: Player, path: string): Deno.ChildProcess {
  return new Deno.Command(program, {
    args: stays ? [...args] : [...args, path],
    stdin: stays ? "piped" : "null",
    stdout: "null",
    stderr: "null",
  }).spawn();
}

function kill(process: Deno.ChildProcess): void {
  try {
    process.kill("SIGKILL");
  } catch {
    // It has just ended by itself.
  }
}
