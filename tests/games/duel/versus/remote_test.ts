/** Two screens, or two scripts, in this process and on loopback. */
import {
  assert,
  assertEquals,
  assertMatch,
  assertRejects,
  assertStringIncludes,
} from "@std/assert";
import { InputError } from "../../../../lib/core/input_error.ts";
import { definition as versus } from "../../../../lib/games/duel/versus/mod.ts";
import type { RemoteScene } from "../../../../lib/games/duel/versus/remote/scene.ts";
import {
  BARE,
  Driver,
  onScreen,
  playPlain,
  runScript,
  startGame,
  testContext,
} from "../../../support/scenes.ts";
import { linkTest, until } from "./links.ts";

const HOST = "--host --listen 127.0.0.1:0 --seed 1";

const urlOn = (screen: Driver) => /ws:\S+/.exec(screen.text())![0];
const sceneOf = (screen: Driver) => screen.scene as RemoteScene;

/** Both tick until the first shows that. */
function playUntil(wanted: RegExp, ...screens: Driver[]): Promise<void> {
  return until(
    () => wanted.test(screens.map((screen) => screen.tick(5))[0]!.text()),
    () => `${wanted} in\n${screens[0]!.text()}`,
  );
}

linkTest(
  "the menu hosts and joins, and both see the names, the delay and a pause",
  async (keep) => {
    const open = async (name: string) => {
      const context = testContext({ look: BARE });
      context.settings.assume({ name });
      return new Driver(await versus.card!.open(context), undefined, BARE);
    };
    const host = await (await open("Ann")).press("5").settled();
    keep(sceneOf(host));
    assertMatch(
      host.text(),
      /Waiting for a friend[^]*ssh -L[^]*laserTank versus --join ws:\/\/127/,
    );
    const guest = (await open("Bo")).press("6").type("hello").press("enter");
    assertStringIncludes(guest.prose(), "it is no URL");
    await guest.press("ctrl+u").paste(host.press("c").reply.copy!).press("enter").settled();
    keep(sceneOf(guest));
    await playUntil(/Delay \d+ ms.*Border[^]*Ann.*Bo/, host, guest);
    await playUntil(/Delay \d+ ms.*Border[^]*Ann.*Bo/, guest, host);

    guest.press("p");
    await playUntil(/Bo has paused/, host, guest);
    const { timeline } = sceneOf(host).peer;
    assertEquals(timeline.ticksOf(0), (host.tick(50), timeline.ticksOf(0)));
    guest.press("enter");
    await playUntil(/Get ready/, host, guest);

    assertStringIncludes((await guest.press("escape").settled()).text(), "Who plays against you?");
    await playUntil(/Bo has left[^]*versus --join ws:/, host);

    const mistyped = urlOn(host).replace(/.$/, "u");
    await assertRejects(() => startGame(versus, ["--join", mistyped]), InputError, "that code");
    await playUntil(/Bo has left[^]*Turned a connection away: it had the wrong/, host);
  },
);

linkTest(
  "a result outlasts the keys that fire, and a rematch needs both and no new URL",
  async (keep) => {
    const host = await onScreen(versus, HOST, { look: BARE });
    keep(sceneOf(host));
    const guest = await onScreen(versus, ["--join", urlOn(host)], { look: BARE });
    keep(sceneOf(guest));
    for (const screen of [host, guest]) sceneOf(screen).peer.timeline.settled.match.wins = [4, 4];
    // Blue drives to the edge, where the border comes first.
    await until(() =>
      /WINS/.test([guest.press("d"), host].map((screen) => screen.tick(5))[0]!.text())
    );
    await playUntil(/YOU WIN/, host, guest);
    for (const screen of [host, guest]) screen.press("enter", "space", "f", "0");
    guest.press("r");
    await playUntil(/YOU WIN[^]*Your guest wants a rematch/, host, guest);
    host.press("r");
    await playUntil(/Round 1 .*Get ready/, guest, host);
  },
);

linkTest("in plain mode each side drives its own tank, and both print one match", async (keep) => {
  const { scene, context } = await startGame(versus, HOST, { plain: true });
  const { peer } = keep(scene as RemoteScene);
  const [url] = (peer as unknown as { urls: string[] }).urls;
  const [host, guest] = await Promise.all([
    playPlain(scene, ["w f", "."], context, await versus.transcript!(scene)),
    runScript(versus, ["--join", url!], ["s . f"]),
  ]);
  assertStringIncludes(host.output.join("\n"), `laserTank versus --join ${url}`);
  const fields = ({ output }: typeof host) =>
    output.filter((line) => !/^(Versus|Wait|laser|You)/.test(line));
  assertEquals([fields(guest), guest.errors], [fields(host), []]);
  assertMatch(
    fields(host).slice(-10).join("\n"),
    /Green has 1 charge\. Blue has 1 charge\.[^]*1\^/,
  );
  assert(fields(host).slice(-10).join().includes("2v"));
});

Deno.test("options that cannot go together are refused before anything is opened", async () => {
  const url = "ws://127.0.0.1:9/abcd-efgh-0123-4567";
  for (
    const words of [
      "--listen 127.0.0.1:0",
      `${HOST} --computer easy`,
      `--join ${url} --seed 1`,
      "--join x",
      ["--join", ""],
      ["--host", "--listen", ""],
    ]
  ) {
    await assertRejects(() => startGame(versus, words), InputError);
  }
});
