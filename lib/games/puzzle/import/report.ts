/** What an import took and what it left, as a page that a screen shows and a command prints. */
import { InputError } from "../../../core/input_error.ts";
import { grouped } from "../../../core/text.ts";
import type { PageLine } from "../../../shell/scene.ts";

const HEADINGS = {
  taken: "Taken",
  lost: "Records that you lost",
  added: "New levels",
  changed: "Changed levels",
  left: "Left",
  faulty: "Could not be used",
} as const;
type Section = keyof typeof HEADINGS;

const MOST_LINES = 40;

export class Report {
  /** The pack that the player was in, if the import has brought that. */
  lastPack?: string;
  readonly #sections = new Map<Section, string[]>();

  get hasFaults(): boolean {
    return this.#sections.has("faulty");
  }

  add(section: Section, line: string): void {
    if (!this.#sections.get(section)?.push(line)) this.#sections.set(section, [line]);
  }

  /** One bad file does not stop the rest. */
  unlessFaulty<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.add("faulty", `${error.message}.`);
    }
  }

  lines(): Exclude<PageLine, readonly string[]>[] {
    return (Object.keys(HEADINGS) as Section[]).flatMap((section) => {
      const lines = this.#sections.get(section) ?? (section === "taken" ? ["Nothing new."] : []);
      if (lines.length === 0) return [];
      const more = lines.length - MOST_LINES;
      const rest = more > 0 ? [`And ${grouped(more)} more.`] : [];
      return ["", { heading: HEADINGS[section] }, ...lines.slice(0, MOST_LINES), ...rest];
    }).slice(1);
  }
}
