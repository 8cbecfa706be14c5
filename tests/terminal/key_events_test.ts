import { assertEquals } from "@std/assert";
import { InputDecoder } from "../../lib/terminal/decoder.ts";

const MEANINGS: Record<string, object | undefined> = {
  "I": { type: "focus", hasFocus: true },
  "O": { type: "focus", hasFocus: false },
  "119;;119u": { type: "key", key: "w" },
  "119;1:2;119u": { type: "key", key: "w", isRepeat: true },
  "119;1:3u": { type: "release", key: "w" },
  "47:63;2;63u": { type: "key", key: "?" },
  "119;65;87u": { type: "key", key: "W" },
  "32;;32u": { type: "key", key: "space" },
  "99;5u": { type: "key", key: "ctrl+c" },
  "99;5:3u": { type: "release", key: "c" },
  "13;1:3u": { type: "release", key: "enter" },
  "1;1:2A": { type: "key", key: "up", isRepeat: true },
  "1;130:3D": { type: "release", key: "left" },
  "1094::119;;1094u": { type: "key", key: "ц" },
  "1094::119;1:3u": { type: "release", key: "ц" },
  "57407;129:3u": { type: "release", key: "8" },
  "57441;2u": undefined,
  "57441;1:3u": undefined,
  "97;;9999999u": undefined,
};

Deno.test("InputDecoder tells presses, repeats, releases and focus apart, however they are cut", () => {
  for (const [rest, meaning] of Object.entries(MEANINGS)) {
    for (const pieces of [[`\x1b[${rest}`], [...`\x1b[${rest}`]]) {
      const decoder = new InputDecoder();
      const decoded: object[] = pieces.flatMap((piece) => decoder.push(piece));
      assertEquals(decoded, meaning ? [meaning] : [], rest);
    }
  }
});
