/** The part of `gifenc` that we use. The package has no types of its own. */
type Rgb = [red: number, green: number, blue: number];

export function quantize(rgba: Uint8Array, colors: number, options: { format: "rgb444" }): Rgb[];
export function nearestColorIndex(palette: Rgb[], color: Rgb): number;
