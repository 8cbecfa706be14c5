/** Each keeps its socket in the test's home, apart from any session of the tester's. */
import { kitty, testTerminal, xterm } from "./terminals.ts";

testTerminal({
  name: "tmux",
  command: xterm("-e", "tmux", "-S", "socket", "new-session", "./shell"),
  hasPixels: false,
});

testTerminal({
  name: "GNU screen",
  command: xterm("-e", "sh", "-c", 'SCREENDIR="$HOME/sockets" exec screen ./shell'),
  hasPixels: false,
  // While the mouse is reported, screen holds an Escape back until the next key.
  leaveKey: "q",
});

const ZELLIJ = ["zellij", "--config", "zellij.kdl"];
const files = {
  "zellij.kdl": `default_shell "./shell"
    on_force_close "quit"
    show_startup_tips false
    show_release_notes false`,
};

testTerminal({
  name: "Zellij in xterm",
  // Zellij offers sixel once it is told the window's size, which Debian's xterm withholds.
  command: xterm("-xrm", "XTerm*allowWindowOps: true", "-e", ...ZELLIJ),
  files,
  hasPixels: false,
});

testTerminal({ name: "Zellij in kitty", command: kitty(...ZELLIJ), files, hasPixels: false });
