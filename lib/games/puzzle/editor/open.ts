/** The level editor: a pack's levels, drawn while the solver checks them. */
import { InputError } from "../../../core/input_error.ts";
import { counted, quote } from "../../../core/text.ts";
import type { Scene } from "../../../shell/scene.ts";
import type { GameContext } from "../../../shell/definition.ts";
import { BUILTIN, openPack } from "../packs/pack_files.ts";
import type { Level } from "../rules/level.ts";
import { EditorScene } from "./scene.ts";
import { blankLevel, Workspace } from "./workspace.ts";

/** `path` is a pack, a pack that is yet to be made, or `BUILTIN` for a copy of those levels. */
export async function editPack(context: GameContext, path: string, number = 1): Promise<Scene> {
  const workspace = path === BUILTIN
    ? Workspace.ofBuiltin(await openPack(BUILTIN))
    : Workspace.ofFile(path, blankLevel(context.settings.current.name), context.store.warn);
  const { document } = workspace;
  if (number > document.count) {
    const size = counted(document.count, "level");
    throw new InputError(`Cannot open level ${number}: ${quote(path)} has ${size}`);
  }
  document.select(number - 1);
  return new EditorScene(context, workspace);
}

/** Opens a copy of a level, which belongs to no file until it is saved. */
export function editCopy(context: GameContext, level: Level, options = { restores: false }): Scene {
  const { chapter: _chapter, ...copy } = level;
  return new EditorScene(context, Workspace.ofCopy(copy), options);
}
