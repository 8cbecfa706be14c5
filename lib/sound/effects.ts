/** Every sound, as the few tones that make it. */

export interface Tone {
  readonly wave: "sine" | "triangle" | "square" | "noise";
  /** The pitch at its start and its end, in hertz. For noise, how bright it is. */
  readonly from: number;
  readonly to?: number;
  readonly ms: number;
  readonly startMs?: number;
  /** From 0 to 1. */
  readonly volume: number;
}

const C5 = 523, E5 = 659, G5 = 784, C6 = 1047, E6 = 1319;

/** One note after another, with the last left to ring. */
function tune(wave: Tone["wave"], stepMs: number, volume: number, pitches: number[]): Tone[] {
  return pitches.map((from, index) => ({
    wave,
    from,
    volume,
    startMs: index * stepMs,
    ms: stepMs * (index === pitches.length - 1 ? 4 : 1.6),
  }));
}

/** From the least important to the most, which decides between two that come together. */
export const EFFECTS = {
  step: [{ wave: "triangle", from: 150, to: 110, ms: 45, volume: 0.3 }],
  slide: [{ wave: "noise", from: 900, to: 2400, ms: 70, volume: 0.12 }],
  bump: [{ wave: "triangle", from: 95, to: 55, ms: 90, volume: 0.5 }],
  push: [
    { wave: "noise", from: 500, to: 250, ms: 130, volume: 0.3 },
    { wave: "triangle", from: 80, ms: 130, volume: 0.3 },
  ],
  merge: [{ wave: "sine", from: 440, to: 700, ms: 110, volume: 0.35 }],
  count: [{ wave: "square", from: 660, ms: 110, volume: 0.14 }],
  fire: [
    { wave: "square", from: 1500, to: 260, ms: 160, volume: 0.14 },
    { wave: "sine", from: 1900, to: 400, ms: 130, volume: 0.18 },
  ],
  hit: [
    { wave: "noise", from: 5000, to: 900, ms: 130, volume: 0.35 },
    { wave: "square", from: 220, to: 110, ms: 70, volume: 0.12 },
  ],
  warp: [
    { wave: "sine", from: 200, to: 1400, ms: 300, volume: 0.25 },
    { wave: "sine", from: 206, to: 1460, ms: 300, volume: 0.2 },
  ],
  splash: [
    { wave: "noise", from: 6000, to: 700, ms: 340, volume: 0.25 },
    { wave: "sine", from: 260, to: 720, ms: 110, startMs: 70, volume: 0.25 },
  ],
  alert: [0, 240].map((startMs): Tone => (
    { wave: "square", from: 420, to: 860, ms: 220, startMs, volume: 0.14 }
  )),
  blast: [
    { wave: "noise", from: 2600, to: 90, ms: 520, volume: 0.55 },
    { wave: "sine", from: 110, to: 35, ms: 380, volume: 0.4 },
  ],
  reward: tune("triangle", 70, 0.35, [G5, C6, E6]),
  lose: tune("triangle", 130, 0.45, [392, 330, 277, 196]),
  win: tune("triangle", 90, 0.35, [C5, E5, G5, C6, G5, C6]),
} satisfies Record<string, readonly Tone[]>;

export type Sound = keyof typeof EFFECTS;
