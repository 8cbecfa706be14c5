/** Where a host listens, and the URL by which a friend finds it. */
import { InputError } from "../../../../core/input_error.ts";
import { quote } from "../../../../core/text.ts";

export interface Address {
  /** An IPv6 address has no brackets here. */
  readonly hostname: string;
  readonly port: number;
}

export const JOIN_COMMAND = "laserTank versus --join";

/** Without the letters that are mistaken for digits when read out. */
const CODE_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz";
const CODE_LENGTH = 16;
const CODE = /\/((?:[0-9a-z]{4}-?){4})\/?$/i;
/** From a scheme, or from an address and port that were read out without one, to before any punctuation. */
const URL_IN_TEXT = /(?:\b(?:ws|http)s?:\/\/|(?<![^\s"'`<(])[\w.:[\]-]+:\d+\/)[^\s"'`<>]*[\w/]/i;
const LAST_PORT = 65_535;
export const LONGEST_URL = 500;

/** 80 random bits, in groups of four letters. */
export function newCode(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(CODE_LENGTH));
  const letters = Array.from(bytes, (byte) => CODE_LETTERS[byte % CODE_LETTERS.length]);
  return letters.join("").match(/..../g)!.join("-");
}

/** A code that was read out may lack its hyphens, or have letters for 0 and 1. */
function spelledPlainly(code: string): string {
  return code.toLowerCase().replaceAll("-", "").replaceAll("o", "0").replace(/[il]/g, "1");
}

/** It takes as long however much of the code is right. */
export function hasCode(path: string, code: string): boolean {
  const given = spelledPlainly(CODE.exec(path)?.[1] ?? "");
  return [...spelledPlainly(code)].filter((letter, at) => letter !== given[at]).length === 0;
}

export function parseAddress(name: string, text: string): Address {
  const [, bracketed, bare, port] = /^(?:\[([\da-f:.]+)\]|([\w.-]+)):(\d{1,5})$/i.exec(text) ?? [];
  if (port && Number(port) <= LAST_PORT) {
    return { hostname: (bracketed ?? bare)!, port: Number(port) };
  }
  throw new InputError(`${name} must be ADDRESS:PORT, such as 127.0.0.1:7447, not ${quote(text)}`);
}

export function makeAddress({ hostname, port }: Address): string {
  return `${hostname.includes(":") ? `[${hostname}]` : hostname}:${port}`;
}

/** It may be in the whole line that the host was shown. A tunnel's `https://` stands for `wss://`. */
export function parseUrl(line: string): URL {
  const refusal = (cause: string) => new InputError(`Cannot join ${quote(line)}: ${cause}`);
  if (line.length > LONGEST_URL) throw refusal(`it is longer than ${LONGEST_URL} characters`);
  const found = URL_IN_TEXT.exec(line)?.[0] ?? "";
  const text = found.includes("://") ? found.replace(/^http/i, "ws") : `ws://${found}`;
  if (!URL.canParse(text)) throw refusal("it is no URL of the form ws://ADDRESS:PORT/CODE");
  const url = new URL(text);
  if (!CODE.test(url.pathname)) throw refusal("it does not end in a code of four groups of four");
  return url;
}

export function addressOf({ protocol, hostname, port }: URL): Address {
  const usualPort = protocol === "wss:" ? 443 : 80;
  return { hostname: hostname.replace(/[[\]]/g, ""), port: Number(port || usualPort) };
}
