/** Listening and connecting. Nothing else in the program opens a socket. */
import { InputError } from "../../../../core/input_error.ts";
import { rest } from "../../../../shell/slices.ts";
import { type Address, addressOf, hasCode, makeAddress, parseAddress } from "./addresses.ts";
import { closeQuietly, Link, silence, SILENCE_MS, writeAll } from "./link.ts";
import { LinkError } from "./messages.ts";

const LOOPBACK: Address = { hostname: "127.0.0.1", port: 0 };
const USUAL_ADDRESS: Address = { hostname: "0.0.0.0", port: 7447 };
const LISTEN_VARIABLE = "LASERTANK_LISTEN";
const LONGEST_HEAD = 8000;
/** Connections that have yet to show the code, and those that have. */
const MOST = { strangers: 64, links: 8 };
const NOT_FOUND = "HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\nConnection: close\r\n\r\n";
const NOT_THIS_GAME = "the other side is not this game";
const CAUSES: Record<string, string> = {
  AddrInUse: "another program is using that port",
  AddrNotAvailable: "this machine has no such address",
  PermissionDenied: "the system does not allow it",
  ConnectionRefused: "nobody is hosting there",
};

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export interface DoorEvents {
  onLink(link: Link): void;
  onRefusal(why: string): void;
}

/** A host's port. Whoever lacks the code gets a bare 404 at most, and never reaches a WebSocket. */
export class Door {
  readonly address: Address;
  readonly #code: string;
  readonly #events: DoorEvents;
  readonly #listener: Deno.Listener;
  /** Oldest first, each with where it is from. */
  readonly #strangers = new Map<Deno.Conn, string>();
  readonly #links = new Set<Link>();
  /** Who waits for a WebSocket, by the port from which it has asked. */
  readonly #upgrades = new Map<number, (socket?: WebSocket) => void>();
  #upgrader?: { readonly server: Deno.HttpServer; readonly port: Promise<number> };
  #isClosed = false;

  /** Throws an `InputError`. */
  constructor(wanted: Address | undefined, code: string, events: DoorEvents, listen = Deno.listen) {
    this.#code = code;
    this.#events = events;
    this.#listener = openPort(wanted, listen);
    this.address = this.#listener.addr as Deno.NetAddr;
    this.#acceptAll();
  }

  /** Where it can be reached from, with those that only this machine can use last. */
  get hostnames(): string[] {
    const { hostname } = this.address;
    if (hostname !== "0.0.0.0" && hostname !== "::") return [hostname];
    const outward = Deno.networkInterfaces()
      .filter(({ family, address }) =>
        (family === "IPv4" || hostname === "::") && !/^(127\.|169\.254\.|::1$|fe80:)/.test(address)
      );
    return [...outward.map(({ address }) => address), LOOPBACK.hostname];
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    [this.#listener, ...this.#strangers.keys()].forEach(closeQuietly);
    await Promise.all([...this.#links].map((link) => link.hangUp("left")));
    await this.#upgrader?.server.shutdown();
  }

  async #acceptAll(): Promise<void> {
    while (!this.#isClosed) {
      // A caller that has gone again, or a lack of descriptors, is no reason to stop.
      const outer = await this.#listener.accept().catch(() => undefined);
      if (outer) this.#admit(outer as Deno.TcpConn);
      else if (!this.#isClosed) await rest(10);
    }
  }

  async #admit(outer: Deno.TcpConn): Promise<void> {
    this.#makeRoomFor(outer);
    try {
      const head = await readHead(outer, "GET ").finally(() => this.#strangers.delete(outer));
      const path = /^GET (\S+) HTTP\/1\.1\r\n/.exec(head.text)?.[1];
      if (!path || !hasCode(path, this.#code)) {
        await writeAll(outer, encoder.encode(NOT_FOUND));
        throw new LinkError(path ? "it had the wrong code" : NOT_THIS_GAME);
      }
      const link = await this.#upgrade(outer, head.bytes);
      this.#links.add(link);
      link.closed.then(() => this.#links.delete(link));
      if (this.#isClosed) link.hangUp("left");
      else this.#events.onLink(link);
    } catch (error) {
      closeQuietly(outer);
      if (!this.#isClosed) this.#events.onRefusal(causeOf(error));
    }
  }

  /** A crowd pushes out its own, so that it cannot keep the friend out. */
  #makeRoomFor(outer: Deno.TcpConn): void {
    const from = outer.remoteAddr.hostname;
    if (this.#strangers.size >= MOST.strangers) {
      const all = [...this.#strangers];
      const [oldest] = all.find(([, hostname]) => hostname === from) ?? all[0]!;
      this.#strangers.delete(oldest);
      closeQuietly(oldest);
    }
    this.#strangers.set(outer, from);
  }

  async #upgrade(outer: Deno.TcpConn, request: Uint8Array): Promise<Link> {
    if (this.#links.size >= MOST.links) throw new LinkError("too many have come with the code");
    this.#upgrader ??= this.#startUpgrader();
    const inner = await Deno.connect({ ...LOOPBACK, port: await this.#upgrader.port });
    const { port } = inner.localAddr;
    const { promise, resolve } = Promise.withResolvers<WebSocket | undefined>();
    const timer = setTimeout(() => resolve(undefined), SILENCE_MS);
    this.#upgrades.set(port, resolve);
    try {
      for (const wire of [inner, outer]) wire.setNoDelay();
      await writeAll(inner, request);
      const socket = await promise;
      if (!socket) throw new LinkError(NOT_THIS_GAME);
      return new Link(socket, inner, outer);
    } catch (error) {
      inner.close();
      throw error;
    } finally {
      clearTimeout(timer);
      this.#upgrades.delete(port);
    }
  }

  #startUpgrader(): { server: Deno.HttpServer; port: Promise<number> } {
    const { promise, resolve } = Promise.withResolvers<number>();
    const options = { ...LOOPBACK, onListen: ({ port }: Address) => resolve(port) };
    const server = Deno.serve(options, (request, { remoteAddr }) => {
      const take = this.#upgrades.get(remoteAddr.port);
      try {
        const upgrade = take && Deno.upgradeWebSocket(request, { idleTimeout: 0 });
        take?.(upgrade!.socket);
        if (upgrade) return upgrade.response;
      } catch {
        take?.();
      }
      return new Response(null, { status: 404 });
    });
    return { server, port: promise };
  }
}

/** With no address given, a second host on one machine takes any free port. */
function openPort(
  wanted: Address | undefined,
  listen: (at: Address) => Deno.Listener,
): Deno.Listener {
  const usual = Deno.env.get(LISTEN_VARIABLE);
  const address = wanted ?? (usual ? parseAddress(LISTEN_VARIABLE, usual) : USUAL_ADDRESS);
  try {
    return listen(address);
  } catch (error) {
    if (address === USUAL_ADDRESS) return openPort({ ...address, port: 0 }, listen);
    throw new InputError(`Cannot listen on ${makeAddress(address)}: ${causeOf(error)}`);
  }
}

/** Throws a `LinkError`. */
export async function connect(url: URL, signal: AbortSignal): Promise<Link> {
  const opened: { close(): void }[] = [];
  const { promise: gaveUp, reject } = Promise.withResolvers<never>();
  const giveUp = () => reject(silence());
  const timer = setTimeout(giveUp, SILENCE_MS);
  signal.addEventListener("abort", giveUp);
  const dialling = dial(url, opened);
  try {
    return await Promise.race([dialling, gaveUp]);
  } catch (error) {
    const closeAll = () => opened.forEach(closeQuietly);
    closeAll();
    dialling.then(closeAll, closeAll);
    throw error instanceof LinkError ? error : new LinkError(causeOf(error), true);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", giveUp);
  }
}

/** Whatever it opens goes in `opened`. */
async function dial(url: URL, opened: { close(): void }[]): Promise<Link> {
  const tcp = await Deno.connect(addressOf(url));
  opened.push(tcp);
  tcp.setNoDelay();
  const outer = url.protocol === "wss:" ? await Deno.startTls(tcp, addressOf(url)) : tcp;
  const listener = Deno.listen(LOOPBACK);
  opened.push(outer, listener);
  // Deno 2 would take even this to the user's HTTP proxy.
  Deno.env.set("NO_PROXY", LOOPBACK.hostname);
  // Any program on this machine could have called first.
  const secret = crypto.randomUUID();
  const socket = new WebSocket(`ws://${makeAddress(listener.addr)}/${secret}`);
  const inner = await listener.accept();
  opened.push(inner);
  listener.close();
  inner.setNoDelay();
  const { text: request } = await readHead(inner, "GET ");
  if (!request.includes(secret)) throw new LinkError("another program got in the way", true);
  const redirected = request.replace(/^GET \S+/, () => `GET ${url.pathname}`)
    .replace(/^host: .*/im, () => `Host: ${url.host}`);
  await writeAll(outer, encoder.encode(redirected));
  const response = await readHead(outer, "HTTP/");
  const status = /^HTTP\/1\.1 (\d{3})/.exec(response.text)?.[1];
  if (status === "404") throw new LinkError("no match there has that code");
  // A tunnel answers so while its far end is away.
  if (status !== "101") throw new LinkError(NOT_THIS_GAME, status?.[0] === "5");
  const link = new Link(socket, inner, outer);
  await writeAll(inner, response.bytes).catch(() => {});
  return link;
}

/** The lines of an HTTP request or response, which begins with `start`, and whatever came with them. */
async function readHead(
  wire: Deno.Conn,
  start: string,
): Promise<{ text: string; bytes: Uint8Array }> {
  let failure = new LinkError("the connection broke", true);
  const timer = setTimeout(() => {
    failure = silence();
    closeQuietly(wire);
  }, SILENCE_MS);
  const buffer = new Uint8Array(LONGEST_HEAD);
  try {
    for (let size = 0; size < LONGEST_HEAD;) {
      const count = await wire.read(buffer.subarray(size)).catch(() => null);
      if (count === null) throw failure;
      const bytes = buffer.subarray(0, size += count);
      const text = decoder.decode(bytes);
      if (!start.startsWith(text.slice(0, start.length))) break;
      if (text.includes("\r\n\r\n")) return { text, bytes };
    }
    throw new LinkError(NOT_THIS_GAME);
  } finally {
    clearTimeout(timer);
  }
}

function causeOf(error: unknown): string {
  const { name, message } = error as Error;
  if (/lookup/.test(message)) return "no machine has that name";
  return CAUSES[name] ?? message.replace(/ \(os error.*/, "");
}
