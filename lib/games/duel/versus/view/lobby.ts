/** The screen before two machines have met: the lines that a friend could run, or whom it is calling. */
import { wrap } from "../../../../core/text.ts";
import { centered, drawHints, hintsWidth, writeCentered } from "../../../../shell/drawing.ts";
import type { Status } from "../../../../shell/scene.ts";
import { BAD, KEY, MUTED, TITLE, WARNING } from "../../../../shell/theme.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import type { Style } from "../../../../terminal/style.ts";
import { drawIcon } from "../../art/field_view.ts";

const MOST_LINES = 5;
const WIDEST = 120;

export interface Lobby {
  /** A host's, one for each of its addresses. */
  readonly lines: readonly string[];
  /** A guest's host. */
  readonly joining?: string;
  readonly news: string;
  readonly hasFailed: boolean;
}

type Paragraph = readonly [text: string, style?: Style];

export function drawLobby(window: Screen, lobby: Lobby, { table }: Status): void {
  const screen = window.region(
    centered(window, { width: Math.min(window.width, WIDEST), height: 24 }),
  );
  const middle = screen.width >> 1;
  const { joining, news, hasFailed } = lobby;
  drawIcon(screen, { x: middle - 9, y: 1 }, { tank: { kind: "player", facing: "right" } });
  drawIcon(screen, { x: middle + 5, y: 1 }, { tank: { kind: "rival", facing: "left" } });
  writeCentered(screen, 2, "vs", MUTED);
  const title = hasFailed ? "No match" : joining ? `Calling ${joining}` : "Waiting for a friend";
  writeCentered(screen, 4, title, TITLE);
  const paragraphs: Paragraph[] = [
    ...joining ? [] : invitation(lobby.lines),
    [""],
    hasFailed ? [news, BAD] : [news, WARNING],
  ];
  const rows = paragraphs.flatMap(([text, style]) =>
    wrap(text, screen.width).map((row) => ({ row, style }))
  );
  rows.forEach(({ row, style }, index) => writeCentered(screen, 6 + index, row, style));
  const hints = table.hints();
  drawHints(screen, middle - (hintsWidth(hints) >> 1), screen.height - 1, hints);
}

function invitation(lines: readonly string[]): Paragraph[] {
  const local = lines.find((line) => line.includes("//127.0.0.1:"));
  const outward = lines.filter((line) => line !== local).slice(0, MOST_LINES);
  const port = /:(\d+)\//.exec(lines[0]!)![1];
  const direct: Paragraph[] = [
    [
      outward.length > 1
        ? "Your friend runs the line with an address that they can reach:"
        : "Your friend runs:",
    ],
    ...outward.map((line): Paragraph => [line, KEY]),
    [""],
  ];
  const tunnelled: Paragraph[] = [
    [`On this machine, or through ssh -L ${port}:127.0.0.1:${port} to it:`],
    [local ?? "", KEY],
    [""],
  ];
  return [
    ...outward.length > 0 ? direct : [],
    ...local ? tunnelled : [],
    ["Only one guest who has the code at the end gets in.", MUTED],
  ];
}
