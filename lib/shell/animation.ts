import type { Frame } from "./scene.ts";

/** Steps through frames on the clock. Its timer runs only while there is a frame to show. */
export class Animation {
  readonly #onChange: (frame?: Frame) => void;
  #frame?: Frame;
  #timer?: ReturnType<typeof setTimeout>;
  #finish?: () => void;
  #finished = Promise.resolve();

  constructor(onChange: (frame?: Frame) => void) {
    this.#onChange = onChange;
  }

  get frame(): Frame | undefined {
    return this.#frame;
  }

  /** Resolves when the present frames have played, or were cut short. */
  get finished(): Promise<void> {
    return this.#finished;
  }

  play(frames: Iterable<Frame>, timeScale: number): void {
    this.stop();
    if (timeScale === 0) return;
    this.#finished = new Promise((resolve) => this.#finish = resolve);
    this.#advance(frames[Symbol.iterator](), timeScale);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#frame = undefined;
    this.#finish?.();
  }

  #advance(frames: Iterator<Frame>, timeScale: number): void {
    const next = frames.next();
    this.#onChange(next.value);
    if (next.done) return this.stop();
    this.#frame = next.value;
    this.#timer = setTimeout(() => this.#advance(frames, timeScale), next.value.ms * timeScale);
  }
}
