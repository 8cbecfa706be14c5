import { InputError } from "../../lib/core/input_error.ts";
import type { Frame, Notice, Play, Reply } from "../../lib/shell/game.ts";
import type { Input } from "../../lib/terminal/keys.ts";
import type { Screen } from "../../lib/terminal/screen.ts";

/** A game that notes its commands, and answers them from a table. It refuses `!`. */
export class Toy implements Play {
  commands = "";
  saved?: string;
  finishesAnimations = false;
  usesMouse = false;

  constructor(readonly replies: Record<string, Reply> = {}, readonly name = "toy") {}

  commandFor(input: Input): string | undefined {
    return input.type === "key" && input.key.length === 1 ? input.key : undefined;
  }

  commandsIn(line: string): string[] {
    return line.match(/\S+/g) ?? [];
  }

  run(command: string): Reply {
    if (command === "!") throw new InputError("Refused");
    this.commands += command;
    return this.replies[command] ?? {};
  }

  resume(): Reply {
    return { text: ["Back again"] };
  }

  describe(): string[] {
    return [`${this.name}:${this.commands.slice(-20)}`];
  }

  draw(screen: Screen, notice?: Notice): void {
    screen.write(0, 0, this.describe()[0]!);
    screen.write(0, 1, notice?.text ?? "");
  }

  save(): void {
    this.saved = this.commands;
  }
}

/** Longer than any test, so that only the shell can end it. */
export const FOR_EVER_MS = 1e9;

export function frame(text: string, ms: number): Frame {
  return { ms, draw: (screen) => screen.write(0, 0, text) };
}
