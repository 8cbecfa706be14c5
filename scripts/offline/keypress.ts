// deno-lint-ignore-file no-control-regex -- escape sequences are made of control characters
/**
 * Stands in for `@cliffy/keypress`. Only each event's `sequence` is used, so it names no keys. It
 * keeps the library's habits: eight bytes a read, sequences in pieces, cooked mode between reads,
 * nothing from a read that ends in two Escapes, and zero bytes at the end of input.
 */

const PIECE = /\x1b[^\x1b]?|[^]/g;
const FATAL = /\x1b\x1b$/;

export class KeyPressEvent extends Event {
  constructor(readonly sequence?: string) {
    super("keydown");
  }
}

export class Keypress {
  #disposed = false;

  addEventListener(_type: "keydown", listener: (event: KeyPressEvent) => void): void {
    void this.#read(listener);
  }

  dispose(): void {
    this.#disposed = true;
  }

  async #read(listener: (event: KeyPressEvent) => void): Promise<void> {
    while (!this.#disposed) {
      const buffer = new Uint8Array(8);
      Deno.stdin.setRaw(true);
      const count = await Deno.stdin.read(buffer).catch(() => this.dispose());
      Deno.stdin.setRaw(false);
      const text = new TextDecoder().decode(buffer.subarray(0, count ?? buffer.length));
      for (const [piece] of FATAL.test(text) ? [] : text.matchAll(PIECE)) {
        if (!this.#disposed) listener(new KeyPressEvent(piece));
      }
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
}
