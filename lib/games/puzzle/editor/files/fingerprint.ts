/** Telling whether a file is still the same. Its time stamp would not do: that is too coarse. */
import { exists, readBytes } from "../../../../storage/files.ts";
import { MAX_LTP_BYTES } from "../../formats/ltp.ts";

const LARGEST_PACK = { bytes: MAX_LTP_BYTES, described: "64 MB for a pack" };

/** Nothing if the file is missing or empty, since then it holds nothing to lose. */
export function fileFingerprint(path: string): string | undefined {
  const bytes = exists(path) ? readBytes(path, LARGEST_PACK) : undefined;
  return bytes?.length ? fingerprint(bytes) : undefined;
}

export function textFingerprint(text: string): string {
  return fingerprint(new TextEncoder().encode(text));
}

/** The length and a 32-bit hash, four bytes at a time. Stored drafts hold these. */
function fingerprint(bytes: Uint8Array): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let hash = 1;
  let at = 0;
  for (; at + 4 <= bytes.length; at += 4) hash = mixed(hash, view.getInt32(at, true));
  for (; at < bytes.length; at++) hash = mixed(hash, bytes[at]!);
  return `${bytes.length}-${(hash >>> 0).toString(16)}`;
}

function mixed(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e37_79b1);
  return product ^ (product >>> 15);
}
