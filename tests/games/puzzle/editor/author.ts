/** The editor in memory, on real files in a scratch folder. */
import { BOARD_ORIGIN } from "../../../../lib/board/bezel.ts";
import { definition } from "../../../../lib/games/puzzle/editor/mod.ts";
import { readPack, writePack } from "../../../../lib/games/puzzle/packs/pack_files.ts";
import { pointOf } from "../../../../lib/games/puzzle/rules/board.ts";
import { letterRows, type Level } from "../../../../lib/games/puzzle/rules/level.ts";
import type { Mouse } from "../../../../lib/terminal/keys.ts";
import { freeLocksIn } from "../../../support/lock_files.ts";
import { scratchFolder } from "../../../support/program.ts";
import { Driver, startGame } from "../../../support/scenes.ts";
import { sampleLevel } from "../formats/samples.ts";
import { at } from "../rules/scene.ts";

export class Author extends Driver {
  /** Any earlier editor on that `home` counts as killed. */
  static open(path: string, home?: string): Promise<Author> {
    if (home) killEditors(home);
    return Author.openBeside(path, home);
  }

  static async openBeside(path: string, home?: string): Promise<Author> {
    const { scene } = await startGame(definition, [path], { home });
    return new Author(scene).settled();
  }

  /** Takes the cursor to a cell such as `C5`, by the arrows. */
  goTo(name: string): this {
    const { x, y } = pointOf(at(name));
    const times = (count: number, key: string): string[] => Array(count).fill(key);
    return this.press(...times(15, "left"), ...times(15, "up"))
      .press(...times(x, "right"), ...times(y, "down"));
  }

  /** Presses a button at the first cell, drags through the rest, and lets go. */
  drag(names: string, button: Mouse["button"] = "left"): this {
    const points = names.split(" ").map(screenPoint);
    points.forEach(([x, y], index) => this.mouse(index === 0 ? "press" : "drag", x, y, button));
    return this.mouse("release", ...points.at(-1)!, button);
  }

  clickOn(text: string, button: Mouse["button"] = "left"): this {
    const rows = this.rows();
    const y = rows.findIndex((row) => row.includes(text));
    const x = rows[y]!.indexOf(text);
    return this.mouse("press", x, y, button).mouse("release", x, y, button);
  }

  /** Answers a prompt, in place of any text that it holds. */
  answer(text: string): this {
    return this.press("ctrl+u").type(text).press("enter");
  }
}

/** As the system would free their locks, which this process still has. */
export function killEditors(home: string): void {
  freeLocksIn(`${home}/editor/drafts`);
}

/** Where a cell is on a screen of 80 x 24. */
export function screenPoint(name: string): [x: number, y: number] {
  const { x, y } = pointOf(at(name));
  return [BOARD_ORIGIN.x + 2 * x, 1 + BOARD_ORIGIN.y + y];
}

export function newPath(name = "pack.lvl"): string {
  return `${scratchFolder()}/${name}`;
}

/** A pack with a small level for each name. */
export function packOf(names: string, file = "pack.lvl"): string {
  const path = newPath(file);
  writePack(path, names.split(" ").map((name) => sampleLevel({ name })));
  return path;
}

export function namesIn(path: string): string {
  return Array.from(readPack(path).levels(), ({ name }) => name).join(" ");
}

/** The top left corner of a board, as rows of letters with spaces between them. */
export function corner({ cells }: Pick<Level, "cells">, width: number, height = 1): string {
  const rows = letterRows((cell) => cells[cell]!);
  return rows.slice(0, height).map((row) => row.slice(0, width)).join(" ");
}
