/** A text pack is written back as it was read, so that unedited levels keep their bytes. */
import { encodingOf, type TextEncoding } from "../../../core/parse.ts";
import { WINDOWS_1252 } from "./fields.ts";
import { escaped } from "./ltp_values.ts";

export type LtpEncoding = TextEncoding | "utf-8 with a mark";

const BYTE_ORDER_MARK = "\ufeff";

export function ltpEncodingOf(bytes: Uint8Array): LtpEncoding {
  const encoding = encodingOf(bytes);
  const isMarked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  return encoding === "utf-8" && isMarked ? "utf-8 with a mark" : encoding;
}

export function encodeLtp(text: string, encoding: LtpEncoding): Uint8Array {
  switch (encoding) {
    case "utf-8":
      return new TextEncoder().encode(text);
    case "utf-8 with a mark":
      return new TextEncoder().encode(BYTE_ORDER_MARK + text);
    case "windows-1252":
      return encodeWindows1252(text);
    default:
      return encodeUtf16(BYTE_ORDER_MARK + text, encoding === "utf-16le");
  }
}

/** Any other character comes from a level that we wrote, where text is quoted and takes escapes. */
function encodeWindows1252(text: string): Uint8Array {
  const fitting = text.replace(
    /[\u0080-\uffff]/g,
    (c) => WINDOWS_1252.includes(c) ? c : escaped(c),
  );
  const bytes = new Uint8Array(fitting.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = WINDOWS_1252.indexOf(fitting[at]!);
  return bytes;
}

function encodeUtf16(text: string, littleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let at = 0; at < text.length; at++) {
    view.setUint16(2 * at, text.charCodeAt(at), littleEndian);
  }
  return new Uint8Array(view.buffer);
}
