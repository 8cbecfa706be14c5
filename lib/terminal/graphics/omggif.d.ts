/** The part of `omggif` that we use. The package has no types of its own. */
export class GifWriter {
  constructor(output: Uint8Array, width: number, height: number, options: { loop: number });
  addFrame(x: number, y: number, width: number, height: number, indexes: Uint8Array, options: {
    palette: number[];
    delay: number;
    disposal: number;
    transparent?: number;
  }): number;
  end(): number;
  getOutputBufferPosition(): number;
  setOutputBufferPosition(position: number): void;
}
