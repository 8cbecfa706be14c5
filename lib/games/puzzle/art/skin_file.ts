/** The original's skins: a BMP of sprites and a BMP of their mask, loose or in a `.ltg` file. */
import { Buffer } from "node:buffer";
import { decode } from "bmp-ts";
import { InputError } from "../../../core/input_error.ts";
import { quote } from "../../../core/text.ts";
import { reading } from "../../../storage/file_errors.ts";
import {
  absolutePath,
  isFolder,
  listFolder,
  readBytes,
  type SizeLimit,
} from "../../../storage/files.ts";
import { extensionOf, fileName, folderOf, isNamed, joinPath } from "../../../storage/paths.ts";
import { blankImage, type Image } from "../../../terminal/graphics/image.ts";
import type { Skin } from "./skin_sprites.ts";
import { readText } from "../formats/fields.ts";

/** Two sheets at 32 bits a pixel take 0.5 MB, and some authors leave wide margins round them. */
export const SKIN_LIMIT: SizeLimit = { bytes: 32 * 1024 * 1024, described: "32 MB for a skin" };
const MOST_MEGAPIXELS = 4;
/** The original takes this much from the top left of each. */
const SHEET = { width: 320, height: 192 };
const NAME = { label: "name", offset: 0, size: 40 };
const AUTHOR = { label: "author", offset: 40, size: 30 };
const MARK = { label: "mark", offset: 315, size: 5 };
const MASK_OFFSET_AT = 320;
const SPRITES_AT = 324;
const LOOSE_PAIR = ["Game.BMP", "Mask.BMP"];

/** `path` is a `.ltg` file, or either of a loose pair, or their folder. */
export function readSkin(path: string): Skin {
  if (isFolder(path)) return readLoosePair(path);
  if (LOOSE_PAIR.some((name) => isNamed(path, name))) return readLoosePair(folderOf(path));
  const bytes = readBytes(path, SKIN_LIMIT);
  return reading(path, () => parseSkin(bytes));
}

/** The paths of the skins in a folder, unread. */
export function skinsIn(folder: string): string[] {
  const names = listFolder(folder).filter((name) => !name.startsWith("."));
  const [sprites, mask] = LOOSE_PAIR.map((wanted) => names.find((name) => isNamed(name, wanted)));
  return [
    ...sprites && mask ? [sprites] : [],
    ...names.filter((name) => extensionOf(name) === ".ltg"),
  ]
    .map((name) => joinPath(folder, name));
}

function readLoosePair(folder: string): Skin {
  const [sprites, mask] = LOOSE_PAIR.map((wanted, index) => {
    const name = listFolder(folder).find((name) => isNamed(name, wanted));
    if (!name) throw new InputError(`Cannot read a skin in ${quote(folder)}: it has no ${wanted}`);
    const path = joinPath(folder, name);
    const bytes = Buffer.from(readBytes(path, SKIN_LIMIT));
    return reading(path, () => decodeSheet(bytes, index === 0 ? "picture" : "mask"));
  });
  return { name: fileName(absolutePath(folder)), author: "", sprites: sprites!, mask: mask! };
}

export function parseSkin(bytes: Uint8Array): Skin {
  const file = Buffer.from(bytes);
  if (file.length < SPRITES_AT) {
    throw new InputError("it is too short for a skin: it is cut off, or no .ltg file");
  }
  if (readText(file, MARK) !== "LTG1") {
    throw new InputError("it is not a LaserTank skin: the mark LTG1 is missing");
  }
  const maskOffset = file.readUInt32LE(MASK_OFFSET_AT);
  if (maskOffset >= file.length) throw new InputError("it is cut off before its mask");
  return {
    name: readText(file, NAME).trim(),
    author: readText(file, AUTHOR).trim(),
    sprites: decodeSheet(file.subarray(SPRITES_AT, maskOffset), "picture"),
    mask: decodeSheet(file.subarray(maskOffset), "mask"),
  };
}

function decodeSheet(bmp: Buffer, what: string): Image {
  // The library looks for Node's global, which older Denos lack.
  Object.assign(globalThis, { Buffer });
  let decoded;
  try {
    decoded = decode(bmp, { toRGBA: true, maxResolutionInMP: MOST_MEGAPIXELS });
  } catch (error) {
    const isCut = error instanceof RangeError || /too short|past the end/.test(String(error));
    const cause = isCut ? "cut off" : `not a BMP that can be read (${(error as Error).message})`;
    throw new InputError(`its ${what} is ${cause}`);
  }
  const { width, height, data, compression, fileSize } = decoded;
  // The library takes packed rows as far as they go.
  if (compression && fileSize > bmp.length) throw new InputError(`its ${what} is cut off`);
  if (width < SHEET.width || height < SHEET.height) {
    throw new InputError(
      `its ${what} is ${width} x ${height} pixels, and a skin needs ${SHEET.width} x ${SHEET.height}`,
    );
  }
  const image = blankImage(SHEET);
  for (let y = 0; y < SHEET.height; y++) {
    image.rgba.set(
      data.subarray(y * width * 4, (y * width + SHEET.width) * 4),
      y * SHEET.width * 4,
    );
  }
  return image;
}
