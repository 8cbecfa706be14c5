/** Choosing among the skins that lie near the player's packs, each with a preview. */
import { cached } from "../../../core/cached.ts";
import { InputError } from "../../../core/input_error.ts";
import { padded, quote, truncate } from "../../../core/text.ts";
import { CANCEL, drawDialog } from "../../../shell/dialogs.ts";
import { writeWrapped } from "../../../shell/drawing.ts";
import { ListCursor } from "../../../shell/list_cursor.ts";
import { pathQuestion } from "../../../shell/path_question.ts";
import type { Dialog, Reply } from "../../../shell/scene.ts";
import { MUTED, SELECTED, WARNING } from "../../../shell/theme.ts";
import { isForUser } from "../../../storage/file_errors.ts";
import { absolutePath, isFolder, listFolder } from "../../../storage/files.ts";
import { fileName, folderOf, joinPath, pathAsTyped } from "../../../storage/paths.ts";
import type { Store } from "../../../storage/store.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { readSkin, skinsIn } from "../art/skin_file.ts";
import { drawSkinPreview } from "../art/skin_preview.ts";
import type { Skin } from "../art/skin_sprites.ts";
import { recentPlaces } from "../progress/recent_places.ts";
import { FOLDER_FORMAT, FOLDER_KEY } from "../saves.ts";

type Done = (path?: string) => Reply;
/** Neither is our own art. */
type Reading = { readonly skin?: Skin; readonly refusal?: string };

const OUR_ART = "";
const LIST = { width: 30, height: 16 };
const PREVIEW = { x: LIST.width + 2, y: 1, width: 40, height: LIST.height };
const SIZE = { width: PREVIEW.x + PREVIEW.width, height: LIST.height + 4 };
const RECENT_PACKS = 5;
/** Of each folder. More are no player's folder, and would only hold up the list. */
const MOST_SUBFOLDERS = 100;

export function skinList({ store, path }: { store: Store; path: string }, done: Done): Dialog {
  const packs = recentPlaces(store).slice(0, RECENT_PACKS).map(({ pack }) => folderOf(pack));
  const library = store.read(FOLDER_FORMAT, FOLDER_KEY)?.folder ?? [];
  const folders = new Set([folderOf(path), library, ...packs, "."].flat().map(absolutePath));
  const current = path && absolutePath(path);
  return listOf([OUR_ART, ...[...folders].flatMap(skinsUnder), current], current, done);
}

function listOf(found: readonly string[], first: string, done: Done): Dialog {
  const paths = [...new Set(found)];
  const cursor = new ListCursor(paths.length, paths.indexOf(first));
  const readings = new Map<string, Reading>([[OUR_ART, {}]]);
  const inHand = (): Reading =>
    cached(readings, paths[cursor.index]!, () => tryToRead(paths[cursor.index]!));
  /** A file is read before it is listed, so that a bad one is refused on the spot. */
  function add(typed: string): Reply {
    const path = absolutePath(pathAsTyped(typed));
    if (!isFolder(path)) readSkin(path);
    const added = isFolder(path) ? skinsUnder(path) : [path];
    if (added.length === 0) throw new InputError(`There is no skin in ${quote(path)}`);
    return { dialog: listOf([...paths, ...added], added[0]!, done) };
  }
  const text = "A .ltg file, a Game.BMP with its Mask.BMP beside it, or a folder of skins:";
  const askForPath = (): Reply => ({
    question: pathQuestion({
      title: "Other skins",
      text,
      extensions: [".ltg", ".bmp"],
      accept: add,
    }),
  });
  const use = () => inHand().refusal ? undefined : done(paths[cursor.index]);
  return {
    commands: [
      { name: "use", keys: "enter", label: "use it", run: use },
      { name: "other", keys: "o", label: "other skins", run: askForPath },
      { ...CANCEL, label: "back", run: () => done() },
    ],
    handle: (input) => void cursor.handle(input, LIST.height),
    draw(screen, { table }) {
      const inside = drawDialog(screen, "Skins", SIZE, [["↑↓", "choose"], ...table.hints()]);
      cursor.visible(LIST.height).forEach((index, y) => {
        const line = padded(truncate(` ${nameOf(paths[index]!)}`, LIST.width), LIST.width);
        inside.write(0, y + 1, line, index === cursor.index ? SELECTED : {});
      });
      drawReading(inside, inHand());
    },
  };
}

function drawReading(screen: Screen, { skin, refusal }: Reading): void {
  if (refusal) return void writeWrapped(screen.region(PREVIEW), 0, refusal, WARNING);
  drawSkinPreview(screen.region(PREVIEW), skin);
  const credit = [skin?.name, skin?.author].filter(Boolean).join(", by ");
  screen.write(1, SIZE.height - 2, truncate(credit, SIZE.width - 1));
  if (screen.look.graphics) return;
  screen.write(1, SIZE.height - 1, "Boards are in text here. A skin shows only in pixels.", MUTED);
}

/** Every loose pair has the same name, so it goes with its folder's. */
function nameOf(path: string): string {
  if (path === OUR_ART) return "Our own art";
  return /\.bmp$/i.test(path) ? joinPath(fileName(folderOf(path)), fileName(path)) : fileName(path);
}

function tryToRead(path: string): Reading {
  try {
    return { skin: readSkin(path) };
  } catch (error) {
    if (isForUser(error)) return { refusal: error.message };
    throw error;
  }
}

/** With those one folder down, where collections of skins unpack. */
function skinsUnder(folder: string): string[] {
  const below = orNone(() => listFolder(folder)).filter((name) => !name.includes("."))
    .slice(0, MOST_SUBFOLDERS).map((name) => joinPath(folder, name));
  return [folder, ...below].flatMap((each) => orNone(() => skinsIn(each)));
}

function orNone(list: () => string[]): string[] {
  try {
    return list();
  } catch (error) {
    if (isForUser(error)) return [];
    throw error;
  }
}
