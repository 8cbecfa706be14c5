/** Turns tones into a WAV file. */
import { Random } from "../core/random.ts";
import type { Tone } from "./effects.ts";

export const SAMPLE_RATE = 22_050;
export const WAV_HEADER_BYTES = 44;
/** A tone that starts at full strength clicks. */
const ATTACK_MS = 3;

export function synthesise(tones: readonly Tone[]): Float32Array {
  const length = Math.max(
    ...tones.map(({ startMs = 0, ms }) => samplesIn(startMs) + samplesIn(ms)),
  );
  const samples = new Float32Array(length);
  for (const tone of tones) addTone(samples.subarray(samplesIn(tone.startMs ?? 0)), tone);
  return samples;
}

function samplesIn(ms: number): number {
  return Math.round(ms * SAMPLE_RATE / 1000);
}

function addTone(samples: Float32Array, { wave, from, to = from, ms, volume }: Tone): void {
  const length = samplesIn(ms);
  const random = new Random(from);
  const glide = (to / from) ** (1 / length);
  let held = 0;
  for (let i = 0, phase = 0, pitch = from; i < length; i++, pitch *= glide) {
    phase += pitch / SAMPLE_RATE;
    if (phase >= 1) held = 2 * random.fraction() - 1;
    phase %= 1;
    const strength = volume * Math.min(1, i / samplesIn(ATTACK_MS)) * (1 - i / length) ** 2;
    samples[i]! += strength * (wave === "noise" ? held : levelOf(wave, phase));
  }
}

function levelOf(wave: Tone["wave"], phase: number): number {
  if (wave === "square") return phase < 0.5 ? 1 : -1;
  return wave === "triangle" ? 4 * Math.abs(phase - 0.5) - 1 : Math.sin(2 * Math.PI * phase);
}

/** One channel of 16 bits, which every system's player takes. */
export function makeWav(samples: Float32Array): Uint8Array {
  const bytes = new Uint8Array(WAV_HEADER_BYTES + 2 * samples.length);
  const view = new DataView(bytes.buffer);
  new TextEncoder().encodeInto(`RIFF....WAVEfmt ${".".repeat(20)}data`, bytes);
  const pcmAndMono = 1 | 1 << 16;
  const bytesAndBits = 2 | 16 << 16;
  view.setUint32(4, bytes.length - 8, true);
  [16, pcmAndMono, SAMPLE_RATE, 2 * SAMPLE_RATE, bytesAndBits]
    .forEach((field, index) => view.setUint32(16 + 4 * index, field, true));
  view.setUint32(WAV_HEADER_BYTES - 4, 2 * samples.length, true);
  samples.forEach((sample, i) => view.setInt16(WAV_HEADER_BYTES + 2 * i, sample * 0x7fff, true));
  return bytes;
}
