import "../../../support/program.ts";

export const LOOPBACK = { hostname: "127.0.0.1", port: 0 };

const PATIENCE_MS = 30_000;

type Keep = <T extends { close(): unknown }>(opened: T) => T;

/** Whatever is given to `keep` is closed when the test ends. */
export function linkTest(name: string, body: (keep: Keep) => Promise<void>): void {
  Deno.test(name, async () => {
    const kept: { close(): unknown }[] = [];
    try {
      await body((opened) => (kept.unshift(opened), opened));
    } finally {
      for (const each of kept) await each.close();
    }
  });
}

export async function until(holds: () => boolean, wanted = () => `${holds}`): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!holds()) {
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${wanted()}`);
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
}
