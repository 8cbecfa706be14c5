/** What is found out about a terminal, and what the player has chosen: together, pixels or text. */
import {
  Capabilities,
  type GraphicsChoice,
  type Verdict,
  type Wish,
} from "./graphics/capabilities.ts";
import { Identity } from "./identity.ts";
import type { Look } from "./style.ts";
import type { Terminal } from "./terminal.ts";

export const BOARD_FORMS = ["pixels", "text"] as const;
export type BoardForm = typeof BOARD_FORMS[number];

/** They are asked for every frame, since the settings can change. */
export interface Choices {
  variable(name: string): string | undefined;
  /** By the flag or the setting. */
  graphics(): GraphicsChoice;
  /** Why there can be no pixels in any terminal, if that is so. */
  obstacle(): string | undefined;
  /** What the player has switched to in the terminal of that name. */
  switchedTo(terminal: string): BoardForm | undefined;
}

export class Survey {
  readonly identity: Identity;
  readonly capabilities: Capabilities;
  readonly #choices: Choices;

  constructor(choices: Choices) {
    this.#choices = choices;
    this.identity = new Identity(choices.variable);
    this.capabilities = new Capabilities(this.identity);
  }

  /** Where our signs would not take one column each, ASCII stands in for them. */
  get textLook(): Partial<Look> {
    const { signs = "narrow" } = this.identity;
    return signs === "narrow" ? {} : { ascii: true, keepsWide: signs === "wide" };
  }

  /** The terminal should be asked about pixels. */
  get isCurious(): boolean {
    const wish = this.#wish();
    return typeof wish === "string" && this.capabilities.isWorthAsking(wish);
  }

  /** No reply is still to come that could change the verdict. */
  get isComplete(): boolean {
    return this.identity.isAnswered && (this.capabilities.isAnswered || !this.isCurious);
  }

  take(reply: string): void {
    this.identity.take(reply);
    this.capabilities.take(reply);
  }

  /** As things stand, or as they would after a switch. */
  verdict(form?: BoardForm): Verdict {
    const wish = this.#wish(form);
    return typeof wish === "string" ? this.capabilities.judge(wish) : wish;
  }

  /** Asks about any pixels that the terminal may have, trusted or not, and waits for the replies. */
  async examine(terminal: Terminal): Promise<void> {
    await terminal.answered();
    if (!this.capabilities.isWorthAsking("offered") && !this.isCurious) return;
    await Promise.race([this.capabilities.ask(terminal), terminal.answered()]);
  }

  /** A verdict already, if the terminal has no say. */
  #wish(form = this.#switchedTo()): Wish | Verdict {
    const obstacle = this.#choices.obstacle();
    const choice = this.#choices.graphics();
    if (obstacle) return { reason: obstacle };
    if (form === "text") return { reason: "text was chosen for this terminal" };
    if (form === "pixels" && (choice === "auto" || choice === "off")) return "offered";
    return choice === "off" ? { reason: "graphics are switched off" } : choice;
  }

  #switchedTo(): BoardForm | undefined {
    return this.#choices.switchedTo(this.identity.name);
  }
}
