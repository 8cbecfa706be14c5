import { namesPerson } from "../formats/signature.ts";
import { usualCode } from "../rules/pieces.ts";

const ALL_CODES = Uint8Array.from({ length: 256 }, (_, code) => code);
const HEX = Array.from(ALL_CODES, (code) => code.toString(16).padStart(2, "0"));
const USUAL_CODES = ALL_CODES.map((code) => usualCode(code));

/**
 * Names a level by its board alone, so that progress follows it into a moved, renumbered or
 * converted pack. Stored records are filed under it, so it must never change.
 */
export function levelId(cells: Uint8Array): string {
  return idOf(cells, USUAL_CODES);
}

/**
 * Names a solution that the player has claimed. Stored records hold these too. Claims that were
 * stored when no signature was checked have the keys alone, and so cover nobody's signed recording.
 */
export function claimId(keys: string, author?: string): string {
  const signed = namesPerson(author) ? `${keys} ${author!.trim()}` : keys;
  return idOf(new TextEncoder().encode(signed), ALL_CODES);
}

function idOf(bytes: Uint8Array, codes: Uint8Array): string {
  let low = 0x811c_9dc5;
  let high = 0x1f12_3bb5;
  for (let at = 0; at < bytes.length; at++) {
    const code = codes[bytes[at]!]!;
    low = Math.imul(low ^ code, 0x0100_0193);
    high = Math.imul(high ^ code, 0x21f0_aaad);
    high ^= high >>> 15;
  }
  return hex(high) + hex(low);
}

function hex(word: number): string {
  return HEX[word >>> 24]! + HEX[word >>> 16 & 255] + HEX[word >>> 8 & 255] + HEX[word & 255];
}
