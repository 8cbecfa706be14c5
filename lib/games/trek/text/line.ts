/** What a line means to the crew. The console colours by it, and the words stand without it. */
export type Tone = "plain" | "heading" | "good" | "bad" | "warning" | "alarm" | "typed";

export interface Line {
  readonly text: string;
  readonly tone: Tone;
}

export function line(text: string, tone: Tone = "plain"): Line {
  return { text: text.trimEnd(), tone };
}

export function headed(heading: string, rows: readonly string[]): Line[] {
  return [line(heading, "heading"), ...rows.map((row) => line(row))];
}
