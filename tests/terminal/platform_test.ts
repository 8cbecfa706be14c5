import { assertEquals } from "@std/assert";
import { isUnsupported } from "../../lib/storage/file_errors.ts";
import { canSuspend, repaintSignals, stopSignals } from "../../lib/terminal/platform.ts";
import { detectDepth } from "../../lib/terminal/style.ts";

Deno.test("Windows repaints on a resize, and is asked for no signal that it lacks", () => {
  assertEquals([repaintSignals("windows"), canSuspend("windows")], [["SIGWINCH"], false]);
  assertEquals(stopSignals("windows"), ["SIGINT", "SIGBREAK"]);
  assertEquals([repaintSignals("darwin"), canSuspend("darwin")], [["SIGWINCH", "SIGCONT"], true]);
});

Deno.test("Windows has true colour with no variable set, as on a double-click", () => {
  assertEquals(detectDepth(() => undefined, "windows"), "true");
  assertEquals(detectDepth((name) => name === "NO_COLOR" ? "1" : undefined, "windows"), "none");
});

Deno.test("a flush that a share does not support is no failure, but a full disk is", () => {
  const causes = [
    "Operation not supported (os error 45)",
    "Inappropriate ioctl for device (os error 25)",
    "No space left on device (os error 28)",
    "Input/output error (os error 5)",
  ];
  assertEquals(causes.map((cause) => isUnsupported(new Error(cause))), [true, true, false, false]);
});
