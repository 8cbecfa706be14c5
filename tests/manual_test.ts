import { assert, assertEquals } from "@std/assert";
import { existsSync, readdirSync } from "node:fs";

const ROOT = new URL("../", import.meta.url);

/** A page without its blocks of code, where `#` begins no heading. */
function proseOf(page: URL): string {
  return Deno.readTextFileSync(page).replace(/^```[^]*?^```/gm, "");
}

/** As GitHub makes them from the headings. */
function anchorsOf(page: URL): string[] {
  return [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    "#" + heading!.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-")
  );
}

Deno.test("every relative link and anchor in the README and docs/ resolves", () => {
  const docs = readdirSync(new URL("docs", ROOT), { recursive: true, encoding: "utf8" });
  const pages = ["README.md", ...docs.map((name) => `docs/${name}`)];
  const links = pages.filter((page) => page.endsWith(".md")).flatMap((page) =>
    [...proseOf(new URL(page, ROOT)).matchAll(/(?:\]\(|src=")([^)"]+)/g)]
      .map(([, link]) => ({ page, link, target: new URL(link!, new URL(page, ROOT)) }))
      .filter(({ target }) => target.protocol === "file:")
  );
  const broken = links.filter(({ target }) =>
    !existsSync(target) || target.hash !== "" && !anchorsOf(target).includes(target.hash)
  );
  assert(links.length > pages.length);
  assertEquals(broken.map(({ page, link }) => `${page}: ${link}`), []);
});
