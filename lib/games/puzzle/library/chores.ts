import { InputError } from "../../../core/input_error.ts";
import type { Job, Reply } from "../../../shell/scene.ts";
import type { Work } from "../packs/verdict.ts";

const SLICE_MS = 30;

/** Work on files, which ends at once if it is short, and otherwise goes on beside play. */
export class Chores {
  #current?: { readonly doing: string; readonly work: Work<Reply> };

  get job(): Job | undefined {
    return this.#current && { key: this.#current, run: () => this.#steps() };
  }

  /** `doing` is said while it lasts, such as `Importing`. */
  begin(doing: string, work: Work<Reply>): Reply {
    if (this.#current) throw new InputError(`${this.#current.doing} is not finished yet`);
    this.#current = { doing, work };
    return this.#advance() ?? { text: [`${doing}…`], printed: [] };
  }

  *#steps(): Generator<Reply> {
    while (this.#current) yield this.#advance() ?? {};
  }

  /** Gives the work's reply once it has one. Work that throws is over too. */
  #advance(): Reply | undefined {
    const chore = this.#current!;
    this.#current = undefined;
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const step = chore.work.next();
      if (step.done) return step.value;
    }
    this.#current = chore;
  }
}
