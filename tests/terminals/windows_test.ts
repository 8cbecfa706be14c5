import { kitty, testTerminal, xterm } from "./terminals.ts";

testTerminal({ name: "kitty", command: kitty("./shell"), hasPixels: true });

testTerminal({
  name: "kitty with padding",
  command: kitty("-o", "window_padding_width=15", "./shell"),
  hasPixels: true,
});

testTerminal({ name: "xterm", command: xterm("-e", "./shell"), hasPixels: false });

testTerminal({
  name: "xterm with sixel",
  command: xterm("-ti", "vt340", "-e", "./shell"),
  hasPixels: true,
});
