/** The rules of docs/develop/architecture.md, checked on the source. */
import { assert, assertEquals } from "@std/assert";
import { projectPath } from "../scripts/packages.ts";

interface Module {
  readonly path: string;
  /** Without its comments. */
  readonly code: string;
  readonly imports: readonly Import[];
}

interface Import {
  /** A path from the project's root, or the name of a package. */
  readonly target: string;
  /** Whether it is loaded with the importer, rather than later or only for its types. */
  readonly isEager: boolean;
}

const MAY_IMPORT: Record<string, readonly string[]> = {
  core: [],
  terminal: ["core"],
  storage: ["core"],
  board: ["core", "terminal"],
  sound: ["core", "storage"],
  shell: ["core", "terminal", "storage", "sound"],
  games: ["core", "terminal", "storage", "sound", "board", "shell"],
  cli: ["core", "terminal", "storage", "sound", "board", "shell", "games"],
};
/** The layers that may use each package. */
const PACKAGES: Record<string, readonly string[]> = {
  "@cliffy/keypress": ["terminal"],
  "@std/cli/parse-args": ["shell"],
  "@std/cli/unicode-width": ["core"],
  "@std/fmt/colors": ["shell", "terminal"],
  "bmp-ts": ["games"],
  "fast-png": ["terminal"],
  "fastest-levenshtein": ["cli"],
  "valibot": ["core", "storage", "shell", "games", "cli"],
  "fflate": ["games"],
  "gifenc": ["terminal"],
  "omggif": ["terminal"],
  "sixel/encoder": ["terminal"],
  "node:zlib": ["terminal"],
  "node:buffer": ["games"],
  "node:path": ["storage"],
};
/** What each part of the puzzle may import, besides the files at the puzzle's top. */
const PUZZLE_WALLS: Record<string, readonly string[]> = {
  rules: [],
  levels: [],
  formats: ["rules"],
  solver: ["rules"],
  art: ["rules", "formats"],
  packs: ["rules", "formats", "levels"],
  progress: ["rules", "formats", "packs"],
  view: ["rules", "formats", "packs", "progress", "art"],
  import: ["rules", "formats", "packs", "progress", "art"],
  library: ["rules", "formats", "packs", "progress", "art", "view", "import", "levels"],
  play: ["rules", "formats", "packs", "progress", "art", "view", "solver"],
  replay: ["rules", "formats", "packs", "progress", "art", "view", "library", "play", "cli"],
  cli: ["rules", "formats", "packs", "progress", "art", "solver", "import"],
  editor: ["rules", "formats", "packs", "art", "solver", "play", "replay"],
};
/** The folders of what is played, each of one shape. */
const PLAYED = ["duel/classic", "duel/arena", "duel/versus", "puzzle", "trek", "twos"];
const PLAYED_WITHIN = ["puzzle/replay", "puzzle/editor"];
const RULES = /^lib\/games\/(\w+\/)+(rules\b|model\.ts)/;
const IMPORT = /^(?:import|export)( type)?(?: [^;"]*? from)? "([^"]+)";|\bimport\(\s*"([^"]+)"/gm;

function sourcesIn(folder: string): string[] {
  return [...Deno.readDirSync(projectPath(folder))].flatMap(({ name, isDirectory }) =>
    isDirectory ? sourcesIn(`${folder}/${name}`) : name.endsWith(".ts") ? [`${folder}/${name}`] : []
  );
}

function readModule(path: string): Module {
  const code = Deno.readTextFileSync(projectPath(path)).replace(
    /^\s*\/\*[^]*?\*\/|(^| )\/\/.*/gm,
    "",
  );
  const imports = [...code.matchAll(IMPORT)].map(([, typeOnly, named, later]) => {
    const name = (named ?? later)!;
    const target = name.startsWith(".") ? new URL(name, `file:///${path}`).pathname.slice(1) : name;
    return { target, isEager: !typeOnly && !later };
  });
  return { path, code, imports };
}

const MODULES = new Map(sourcesIn("lib").map((path) => [path, readModule(path)]));

function importsWhere(isWrong: (from: string, to: string) => boolean): string[] {
  return [...MODULES.values()].flatMap(({ path, imports }) =>
    imports.filter(({ target }) => isWrong(path, target)).map(({ target }) =>
      `${path} -> ${target}`
    )
  );
}

function modulesUsing(pattern: RegExp): string[] {
  return [...MODULES.values()].filter(({ code }) => pattern.test(code)).map(({ path }) => path);
}

/** Every module that `path` leads to. It includes `path` only if that is in a cycle. */
function reachedFrom(
  path: string,
  follows: (link: Import) => boolean = () => true,
  found = new Set<string>(),
): Set<string> {
  for (const { target } of MODULES.get(path)?.imports.filter(follows) ?? []) {
    if (!found.has(target)) reachedFrom(target, follows, found.add(target));
  }
  return found;
}

function loadedBy(path: string): Set<string> {
  return reachedFrom(path, ({ isEager }) => isEager);
}

function layerOf(path: string): string {
  return path.split("/")[1] ?? "";
}

function gameOf(path: string): string | undefined {
  return /^lib\/games\/(\w+)\//.exec(path)?.[1];
}

function puzzlePartOf(path: string): string | undefined {
  return /^lib\/games\/puzzle\/(\w+)\//.exec(path)?.[1];
}

Deno.test("the source is read with its imports, so that no check here passes idly", () => {
  assert(loadedBy("lib/games/duel/mod.ts").has("lib/terminal/glyphs.ts"));
  assert(importsWhere((_, to) => to === "lib/games/duel/arena/mod.ts").length > 0);
  assert(modulesUsing(/\bDeno\./).includes("lib/terminal/tty.ts"));
});

Deno.test("imports run one way: cli, games, shell and board, terminal and storage, core", () => {
  const wrong = importsWhere((from, to) =>
    to.startsWith("lib/")
      ? ![layerOf(from), ...MAY_IMPORT[layerOf(from)]!].includes(layerOf(to))
      : !PACKAGES[to]?.includes(layerOf(from))
  );
  assertEquals(wrong, []);
});

Deno.test("no game imports another", () => {
  const wrong = importsWhere((from, to) =>
    layerOf(from) === "games" && layerOf(to) === "games" && gameOf(from) !== gameOf(to)
  );
  assertEquals(wrong, []);
});

Deno.test("the command line names the games in one table, by their definitions", () => {
  const links = importsWhere((from, to) => layerOf(from) === "cli" && layerOf(to) === "games");
  const games = new Set([...MODULES.keys()].flatMap((path) => gameOf(path) ?? []));
  assertEquals(
    links,
    [...games].sort().map((game) => `lib/cli/games.ts -> lib/games/${game}/mod.ts`),
  );
});

Deno.test("every game has one shape", () => {
  const wanted = [
    ...PLAYED.flatMap((folder) =>
      ["mod", "scene", "transcript", "saves"].map((name) => `lib/games/${folder}/${name}.ts`)
    ),
    ...PLAYED_WITHIN.flatMap((folder) =>
      ["mod", "scene"].map((name) => `lib/games/${folder}/${name}.ts`)
    ),
  ];
  assertEquals(wanted.filter((path) => !MODULES.has(path)), []);
});

Deno.test("no game can tell whether the mode is plain", () => {
  const asks = modulesUsing(/\b(isPlain|isTyped|hasScreen)\b/);
  const inner = /^lib\/shell\/(context|session|plain|full_screen)\.ts/;
  assertEquals(asks.filter(gameOf), []);
  assertEquals(importsWhere((from, to) => !!gameOf(from) && inner.test(to)), []);
  const usesTranscript = importsWhere((from, to) =>
    to.endsWith("/transcript.ts") && !/\/(mod|transcript)\.ts$/.test(from)
  );
  assertEquals(usesTranscript, []);
});

Deno.test("only the shell resumes games and slices work", () => {
  assertEquals(modulesUsing(/\bnew Shelf\b|SLICE_MS/).filter(gameOf), []);
});

Deno.test(
  "a definition loads no scene but the classic duel's, which must start at once",
  () => {
    const loaded = [...PLAYED.slice(1), "duel"].flatMap((
      name,
    ) => [...loadedBy(`lib/games/${name}/mod.ts`)]);
    assertEquals(loaded.filter((path) => /^lib\/games\/.*\/(scene|transcript)\.ts$/.test(path)), [
      "lib/games/duel/classic/scene.ts",
    ]);
  },
);

Deno.test("the formatter has every line", () => {
  const marked = (path: string) => Deno.readTextFileSync(projectPath(path)).includes("fmt-ignore");
  assertEquals([...MODULES.keys()].filter(marked), []);
});

Deno.test("the puzzle's parts import one way", () => {
  const wrong = importsWhere((from, to) => {
    const [ours, theirs] = [puzzlePartOf(from), puzzlePartOf(to)];
    return !!ours && !!theirs && ours !== theirs && !PUZZLE_WALLS[ours]?.includes(theirs);
  });
  assertEquals(wrong, []);
});

Deno.test("no game is loaded until it is chosen", () => {
  assertEquals([...loadedBy("lib/cli/mod.ts")].filter(gameOf), []);
});

Deno.test("the duel's first frame waits for no dialogs and no keyboard", () => {
  const loaded = new Set([...loadedBy("lib/cli/mod.ts"), ...loadedBy("lib/games/duel/mod.ts")]);
  const later = ["lib/shell/dialogs.ts", "lib/terminal/keyboard.ts"];
  assertEquals(later.filter((path) => loaded.has(path) || !MODULES.has(path)), []);
});

Deno.test("rules import only rules and core", () => {
  const wrong = importsWhere((from, to) =>
    RULES.test(from) && !RULES.test(to) && layerOf(to) !== "core"
  );
  assertEquals(wrong, []);
});

Deno.test("rules and core use no clock, no unseeded chance and no console", () => {
  const impure = modulesUsing(
    /\b(Date[.(]|new Date|performance\.|Math\.random|crypto\.|setTimeout|console\.)/,
  );
  assertEquals(impure.filter((path) => RULES.test(path) || layerOf(path) === "core"), []);
});

Deno.test("formats, packs, the solver and the advisor import nothing that draws", () => {
  const wrong = importsWhere((from, to) =>
    /\/(formats|packs|solver|advisor)\//.test(from) &&
    /^lib\/(shell|board|terminal)\/|\/(art|view|editor)\b/.test(to)
  );
  assertEquals(wrong, []);
});

Deno.test("only the command line, the streams, storage, sound, sockets and the tty touch Deno", () => {
  const mayTouch =
    /^lib\/(cli\/|storage\/|sound\/|terminal\/(tty|keyboard)\.ts|shell\/(output|input_lines)\.ts|.*\/sockets\.ts)/;
  assertEquals(modulesUsing(/\bDeno\./).filter((path) => !mayTouch.test(path)), []);
});

Deno.test("only versus on two machines has network code, and nothing loads it unasked", () => {
  const network =
    /\bDeno\.(connect|listen|serve|resolveDns|startTls|dlopen)|\bfetch\(|WebSocket|EventSource/;
  const remote = "lib/games/duel/versus/remote/";
  const networked = [`${remote}link.ts`, `${remote}sockets.ts`];
  assertEquals(modulesUsing(network).sort(), networked);
  const loaders = [...MODULES.keys()].filter((path) =>
    networked.some((to) => loadedBy(path).has(to))
  );
  assert(loaders.length > 0);
  assertEquals(loaders.filter((path) => !path.startsWith(remote)), []);
});

Deno.test("only sound runs a program, and only Ctrl-Z sends a signal", () => {
  assertEquals(modulesUsing(/\bDeno\.(Command|run|spawn)/), ["lib/sound/players.ts"]);
  assertEquals(modulesUsing(/\bDeno\.kill\b/), ["lib/terminal/tty.ts"]);
});

Deno.test("there is no circle of imports, even of types or lazy ones", () => {
  assertEquals([...MODULES.keys()].filter((path) => reachedFrom(path).has(path)), []);
});
