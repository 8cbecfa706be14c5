/** The positions that a player keeps, to go back to. */
import { InputError } from "../../../core/input_error.ts";
import { counted } from "../../../core/text.ts";
import { CANCEL } from "../../../shell/dialogs.ts";
import type { Command, Reply } from "../../../shell/scene.ts";
import type { SavedPosition } from "../progress/attempts.ts";
import { cellName } from "../rules/board.ts";
import { scoreText } from "../wording.ts";
import type { Controls } from "./controls.ts";

const MOST_SAVED = 200;

export function savedPositionCommands(controls: Controls): Command[] {
  const isChoice = controls.attempt.saved.length > 1 && !controls.host.context.plain;
  // deno-fmt-ignore
  return [
    { name: "save", keys: "c", label: "save", help: "save, restore", run: () => save(controls) },
    { name: "restore", keys: "v", originalKeys: "ctrl+v", label: "restore", help: "save, restore",
      run: () => isChoice ? list(controls) : restore(controls, savedOf(controls).at(-1)!) },
    { name: "positions", run: () => list(controls) },
  ];
}

/** The latest first. */
function list(controls: Controls, selected = 0): Reply {
  const saved = savedOf(controls).toReversed();
  const items = saved.map(({ keys, label, helped }) =>
    [label, counted(keys.length, "key"), helped && "helped"].filter(Boolean).join(", ")
  );
  function forget(index: number): Reply {
    controls.attempt.saved = saved.toSpliced(index, 1).reverse();
    return saved.length > 1 ? list(controls, index) : { text: ["None is left."] };
  }
  /** There is no undo for it, and a held key would empty the list. A typed word is no such slip. */
  function askToForget(index: number): Reply {
    if (controls.host.context.plain) return forget(index);
    const answers = [
      { name: "yes", keys: "y", label: "forget it", run: () => forget(index) },
      { ...CANCEL, label: "keep it", run: () => list(controls, index) },
    ];
    return { question: { title: "Forget this position?", text: items[index]!, answers } };
  }
  const go = (index: number): Reply => restore(controls, saved[index]!);
  const actions = [
    { name: "visit", keys: "enter", label: "go there", run: go },
    { name: "forget", keys: "delete x", label: "forget", run: askToForget },
  ];
  return { question: { title: "Saved positions", items, selected, actions } };
}

function savedOf({ attempt }: Controls): readonly SavedPosition[] {
  if (attempt.saved.length === 0) throw new InputError("No position is saved on this level");
  return attempt.saved;
}

function save(controls: Controls): Reply {
  const { attempt } = controls;
  const position = controls.openPosition();
  const { keys, helped } = attempt;
  const label = `At ${cellName(position.tank)}: ${scoreText(position)}`;
  const others = attempt.saved.filter((each) => each.keys !== keys);
  function keep(): Reply {
    attempt.saved = [...others, { keys, label, helped }].slice(-MOST_SAVED);
    return { text: [`Position saved at ${scoreText(position)}.`] };
  }
  if (others.length < MOST_SAVED) return keep();
  const text = `A level keeps ${MOST_SAVED} positions. Forget the oldest, to save this one?`;
  const answers = [{ name: "yes", keys: "y", label: "forget the oldest", run: keep }];
  return { question: { title: "Not saved", text, answers } };
}

function restore({ attempt }: Controls, { keys, helped }: SavedPosition): Reply {
  attempt.restart(keys);
  attempt.helped ||= helped;
  return { text: ["Back at the saved position."] };
}
