import { quote } from "../../../core/text.ts";
import type { Command } from "../../../shell/scene.ts";
import type { Subject } from "../art/picture_frame.ts";
import type { Position } from "../rules/position.ts";
import type { LevelView } from "../view/level_view.ts";

/** Writes the position on the screen, framed, into the folder that the program was started in. */
export function pictureCommand(
  moment: () => Subject & { readonly position: Position },
  view: LevelView,
): Command {
  return {
    name: "picture",
    keys: "ctrl+p",
    help: "save a picture",
    async run() {
      const { position, ...subject } = moment();
      const { writeSnapshot } = await import("../art/picture_files.ts");
      const path = writeSnapshot(".", subject, position, view.skin);
      return { text: [`The picture is ${quote(path)}, in the folder that you started in.`] };
    },
  };
}
