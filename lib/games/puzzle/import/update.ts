/** Taking the community's update, as it is downloaded. */
import { InputError, withContext } from "../../../core/input_error.ts";
import { counted, quote } from "../../../core/text.ts";
import { stemOf } from "../../../storage/paths.ts";
import { parseHighScores } from "../formats/high_scores.ts";
import { lastPart } from "../formats/ini.ts";
import { packFormatOf, parsePack } from "../packs/pack_files.ts";
import type { Work } from "../packs/verdict.ts";
import type { StoredScores } from "../progress/stored_scores.ts";
import { Intake } from "./intake.ts";
import { Report } from "./report.ts";
import { readZip, type Zipped } from "./zip.ts";

/** A damaged zip changes nothing. */
export function* importUpdate(stored: StoredScores, path: string): Work<Report> {
  const { files, others } = yield* readZip(path);
  if (files.length === 0) {
    throw new InputError(`Cannot import ${quote(path)}: it has no .lvl, .ltp or .ghs file`);
  }
  const report = new Report();
  const intake = new Intake(stored, report);
  const lists = files.filter((file) => !packFormatOf(file.path));
  const recordsOf = (list: Zipped | undefined) =>
    list &&
    report.unlessFaulty(() =>
      withContext(`Cannot read ${quote(list.path)}`, () => parseHighScores(list.bytes))
    );
  const names = new Set<string>();
  const unused = new Set(lists);
  for (const { path, bytes } of files.filter((file) => packFormatOf(file.path))) {
    yield;
    const name = lastPart(path);
    const list = lists.find((it) => withoutExtension(it.path) === withoutExtension(path));
    unused.delete(list!);
    // Of two editions in one zip, the later stays.
    const changedAt = names.has(name.toLowerCase()) ? 0 : undefined;
    report.unlessFaulty(() => {
      const pack = parsePack(name, bytes);
      intake.add({ pack, records: recordsOf(list) ?? [], source: path, changedAt });
      names.add(name.toLowerCase());
    });
  }
  for (const list of unused) {
    yield;
    const [pack] = intake.packsNamed(`${stemOf(lastPart(list.path))}.lvl`);
    const records = recordsOf(list);
    if (!records) continue;
    if (pack && records.length <= pack.count) intake.add({ pack, records, source: list.path });
    else report.add("left", `${quote(list.path)}: the library has no pack that it fits.`);
  }
  intake.finish();
  if (others > 0) {
    const advice = "For recordings, scores or skins, unpack the zip and import the folder.";
    report.add("left", `${counted(others, "file")} of other kinds. ${advice}`);
  }
  return report;
}

function withoutExtension(path: string): string {
  return path.slice(0, path.lastIndexOf(".")).toLowerCase();
}
