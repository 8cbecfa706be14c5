/** The two bottom rows: what an order would do, or Spock's advice; and the prompt. */
import { displayWidth, truncate } from "../../../core/text.ts";
import type { LineEditor } from "../../../shell/line_editor.ts";
import { KEY, MUTED, TITLE, WARNING } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Bridge } from "../play/bridge.ts";
import type { Guidance } from "../commands/interpreter.ts";

const TAB_HINT = " (Tab types it)";
const UNADVISED = "Type an order, or click the scan or the map. SPOCK asks for advice.";
const AFTERWARDS = "NEW starts another mission, and SCORES shows the best of every kind.";

export const ASIDES = {
  assists: { text: "Makes the mission assisted", style: WARNING },
  clicked: { text: "Enter, or click again", style: MUTED },
} as const;

type Aside = typeof ASIDES[keyof typeof ASIDES];

export function drawGuidance(
  screen: Screen,
  { mission, spock }: Bridge,
  { candidates, refusal, text: typed }: LineEditor,
  guidance: Guidance | undefined,
): void {
  const advice = mission.ending ? undefined : spock.volunteer(mission);
  const choices = candidates.map((choice) => choice.trim()).join(typed.includes(" ") ? "   " : " ");
  const text = refusal ?? (choices || guidance?.text);
  if (text) {
    const risky = refusal !== undefined || (guidance?.risky && !choices);
    return void screen.write(0, 0, fitted(text, screen.width), risky ? WARNING : {});
  }
  if (!advice) return void screen.write(0, 0, mission.ending ? AFTERWARDS : UNADVISED, MUTED);
  const { reason, command } = advice;
  const x = screen.write(screen.write(0, 0, `Spock: ${reason} Try `, MUTED), 0, command, KEY);
  if (typed === "" && x + TAB_HINT.length <= screen.width) screen.write(x, 0, TAB_HINT, MUTED);
}

/** A refusal that is too long keeps its advice, since what it quotes is on the line below. */
function fitted(text: string, width: number): string {
  return truncate(displayWidth(text) > width ? text.replace(/^.*: use /, "Use ") : text, width);
}

/** `aside` goes at the right, if the line leaves room for it. */
export function drawPrompt(
  screen: Screen,
  prompt: string,
  editor: LineEditor,
  aside?: Aside,
): void {
  const x = screen.write(0, 0, `${prompt} `, KEY);
  const right = screen.width - displayWidth(aside?.text ?? "");
  if (aside && x + displayWidth(editor.text) + 2 < right) {
    screen.write(right, 0, aside.text, aside.style);
  }
  editor.draw(screen.region({ x, y: 0, width: screen.width - x, height: 1 }), TITLE);
}
