/** kitty's graphics protocol: each image is sent once, and from then on only placed. */
import { deflateSync } from "node:zlib";
import { moveTo } from "../diff.ts";
import type { Graphics } from "../style.ts";
import type { Image } from "./image.ts";
import type { BitmapWriter, Part, Parts } from "./visible.ts";

/** As base64 it is the 4,096 characters that a command may carry. */
const CHUNK_BYTES = 3072;

export function openWriter(graphics: Graphics): BitmapWriter {
  return new KittyWriter(graphics);
}

class KittyWriter implements BitmapWriter {
  readonly erasure = command("a=d,d=A");
  readonly #graphics: Graphics;
  readonly #sent = new Set<number>();
  /** The terminal's number for each part that shows. */
  readonly #numbers = new Map<number | string, number>();
  #lastNumber = 0;

  constructor(graphics: Graphics) {
    this.#graphics = graphics;
  }

  /** What is new comes before what goes, so that no hole shows in between. */
  changes(shown: Parts, next: Parts): string {
    let uploads = "", placings = "", removals = "";
    for (const [name, part] of next) {
      if (shown.has(name)) continue;
      if (!this.#sent.has(part.image.id)) uploads += upload(part.image);
      this.#sent.add(part.image.id);
      this.#numbers.set(name, ++this.#lastNumber);
      placings += this.#place(part, this.#lastNumber);
    }
    for (const [name, { image }] of shown) {
      if (next.has(name)) continue;
      removals += command(`a=d,d=i,i=${image.id},p=${this.#numbers.get(name)}`);
      this.#numbers.delete(name);
    }
    return uploads + placings + removals;
  }

  #place({ image, level, x, y, area }: Part, number: number): string {
    const { width, height } = this.#graphics.cell;
    const isWhole = area.width === image.width && area.height === image.height;
    const crop = isWhole ? "" : `,x=${area.x - x},y=${area.y - y},w=${area.width},h=${area.height}`;
    const [across, down] = [area.x % width, area.y % height];
    const offset = across + down === 0 ? "" : `,X=${across},Y=${down}`;
    return moveTo(Math.floor(area.x / width), Math.floor(area.y / height)) +
      command(`a=p,i=${image.id},p=${number},z=${level},C=1${crop}${offset}`);
  }
}

function upload(image: Image): string {
  const { id, width, height, rgba } = image;
  const packed = deflateSync(rgba);
  let output = "";
  for (let start = 0; start < packed.length; start += CHUNK_BYTES) {
    const more = `m=${Number(start + CHUNK_BYTES < packed.length)}`;
    const data = packed.subarray(start, start + CHUNK_BYTES).toString("base64");
    const keys = start === 0 ? `a=t,f=32,o=z,s=${width},v=${height},i=${id},${more}` : more;
    output += command(keys, `;${data}`);
  }
  return output;
}

/** `q=2` asks for no reply. */
function command(keys: string, payload = ""): string {
  return `\x1b_G${keys},q=2${payload}\x1b\\`;
}
