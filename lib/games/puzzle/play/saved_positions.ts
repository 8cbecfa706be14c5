/** The positions that a player keeps, to go back to. */
import { InputError } from "../../../core/input_error.ts";
import { counted } from "../../../core/text.ts";
import { sharing } from "../../../shell/commands.ts";
import { CANCEL } from "../../../shell/dialogs.ts";
import type { Command, Reply } from "../../../shell/scene.ts";
import type { SavedPosition } from "../saves.ts";
import { cellName } from "../rules/board.ts";
import { scoreText } from "../wording.ts";
import type { Controls } from "./controls.ts";

const MOST_SAVED = 200;

export function savedPositionCommands(controls: Controls): Command[] {
  return [
    ...sharing({ help: "save, restore" }, {
      name: "save",
      keys: "c",
      label: "save",
      run: () => save(controls),
    }, {
      name: "restore",
      keys: "v",
      label: "restore",
      run: () => choose(controls),
    }),
    { name: "positions", help: "list the saved positions", run: () => list(controls) },
  ];
}

function choose(controls: Controls): Reply {
  const latest = (): Reply => restore(controls, savedOf(controls).at(-1)!);
  if (controls.attempt.saved.length <= 1) return latest();
  return { question: { ...list(controls).question!, unasked: latest } };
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
    const run = (): Reply => forget(index);
    const answers = [
      { name: "yes", keys: "y", label: "forget it", run },
      { ...CANCEL, label: "keep it", run: () => list(controls, index) },
    ];
    return {
      question: { title: "Forget this position?", text: items[index]!, answers, unasked: run },
    };
  }
  const go = (index: number): Reply => restore(controls, saved[index]!);
  const actions = [
    { name: "visit", keys: "enter", label: "go there", run: go },
    { name: "forget", keys: "x", label: "forget", run: askToForget },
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
