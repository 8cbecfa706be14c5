import { encode } from "fast-png";
import type { Image } from "./image.ts";

export function makePng({ width, height, rgba }: Image): Uint8Array {
  return encode({ width, height, data: rgba });
}
