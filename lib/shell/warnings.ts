/** Troubles that do not stop play, such as a full disk. Each is told only once. */
export class Warnings {
  readonly #all = new Set<string>();
  #unread: string[] = [];

  /** Called whenever a new warning comes. */
  onWarning?: () => void;

  add(message: string): void {
    if (this.#all.has(message)) return;
    this.#all.add(message);
    this.#unread.push(message);
    this.onWarning?.();
  }

  get all(): string[] {
    return [...this.#all];
  }

  get unread(): readonly string[] {
    return this.#unread;
  }

  /** Returns the unread warnings, and counts them as read. */
  take(): string[] {
    return this.#unread.splice(0);
  }
}
