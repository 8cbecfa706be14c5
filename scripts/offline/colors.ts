/** Stands in for `@std/fmt/colors`, on ansi-styles. */
import styles from "ansi-styles";

function painter({ open, close }: { open: string; close: string }): (text: string) => string {
  return (text) => Deno.noColor ? text : open + text + close;
}

function channels(rgb: number): [number, number, number] {
  return [rgb >> 16 & 0xff, rgb >> 8 & 0xff, rgb & 0xff];
}

export function rgb24(text: string, rgb: number): string {
  return painter({ ...styles.color, open: styles.color.ansi16m(...channels(rgb)) })(text);
}

export function bgRgb24(text: string, rgb: number): string {
  return painter({ ...styles.bgColor, open: styles.bgColor.ansi16m(...channels(rgb)) })(text);
}

export function rgb8(text: string, index: number): string {
  return painter({ ...styles.color, open: styles.color.ansi256(index) })(text);
}

export function bgRgb8(text: string, index: number): string {
  return painter({ ...styles.bgColor, open: styles.bgColor.ansi256(index) })(text);
}

export const bold = painter(styles.bold);
export const black = painter(styles.black);
export const brightBlack = painter(styles.blackBright);
export const bgBlack = painter(styles.bgBlack);
export const bgBrightBlack = painter(styles.bgBlackBright);
export const red = painter(styles.red);
export const brightRed = painter(styles.redBright);
export const bgRed = painter(styles.bgRed);
export const bgBrightRed = painter(styles.bgRedBright);
export const green = painter(styles.green);
export const brightGreen = painter(styles.greenBright);
export const bgGreen = painter(styles.bgGreen);
export const bgBrightGreen = painter(styles.bgGreenBright);
export const yellow = painter(styles.yellow);
export const brightYellow = painter(styles.yellowBright);
export const bgYellow = painter(styles.bgYellow);
export const bgBrightYellow = painter(styles.bgYellowBright);
export const blue = painter(styles.blue);
export const brightBlue = painter(styles.blueBright);
export const bgBlue = painter(styles.bgBlue);
export const bgBrightBlue = painter(styles.bgBlueBright);
export const magenta = painter(styles.magenta);
export const brightMagenta = painter(styles.magentaBright);
export const bgMagenta = painter(styles.bgMagenta);
export const bgBrightMagenta = painter(styles.bgMagentaBright);
export const cyan = painter(styles.cyan);
export const brightCyan = painter(styles.cyanBright);
export const bgCyan = painter(styles.bgCyan);
export const bgBrightCyan = painter(styles.bgCyanBright);
export const white = painter(styles.white);
export const brightWhite = painter(styles.whiteBright);
export const bgWhite = painter(styles.bgWhite);
export const bgBrightWhite = painter(styles.bgWhiteBright);
