/**
 * Whose a solution is. Its signature says both who made it and whether it had help, and travels
 * with it through every file. Only this module interprets one.
 */

/** On a win that a player had help with. */
export const HELP = "Help";
export const SOLVER = "laserTank solver";
/** On a recording that was made from unsigned keys. */
export const UNSIGNED = "laserTank";

/**
 * Whose a signature is, as one player sees it. It is `unknown` if it names a person and the
 * player's own name is not known.
 */
export type Owner = "player" | "stranger" | "unknown" | "help" | "nobody";

/** As the original has them in a score file, and at the start of a signature. */
export const INITIALS_LENGTH = 4;
const WITH_INITIALS = /^(.{4})-(.*)$/s;
/** `Jean-Paul` has none. */
const SURELY_INITIALS = /^(?:.{3} |\p{Lu}{4})-/su;
const SIGNATURE_LENGTH = 30;

/** `lase` is the solver's signature, cut to initials, as stored score files have it. */
const OF_HELP = [HELP, SOLVER, "lase"].map(folded);
const OF_NOBODY = ["", UNSIGNED, "Anon"].map(folded);

export function ownerOf(signature: string | undefined, player: string): Owner {
  if (isHelp(signature)) return "help";
  if (!namesPerson(signature)) return "nobody";
  if (!namesPerson(player)) return "unknown";
  return isSamePerson(signature!, player) ? "player" : "stranger";
}

/** As the settings have them. Either may be empty. */
export interface Player {
  readonly name: string;
  readonly initials: string;
}

/** Of a recording. Many people share initials, so those count only where no names can be compared. */
export function signerOf(signature: string | undefined, { name, initials }: Player): Owner {
  const byName = ownerOf(signature, name);
  if (byName !== "stranger" && byName !== "unknown") return byName;
  const hasName = Boolean(WITH_INITIALS.exec(signature!)?.[2]?.trim());
  if (!namesPerson(initials) || (byName === "stranger" && hasName)) return byName;
  return ownerOf(signature, initials);
}

/** Of an entry in a `.hs`. A player who has no initials exports with the start of their name. */
export function scorerOf(initials: string, player: Player): Owner {
  const isStartOfName = namesPerson(initials) &&
    folded(initials) === folded(initialsOf(player.name));
  return isStartOfName ? "player" : signerOf(initials, player);
}

/** By their names, or by their initials if either has no name. Where nothing tells, they are not. */
export function areDifferentPeople(other: Player, { name, initials }: Player): boolean {
  return name && other.name
    ? ![other.name, other.initials].some((it) => ownerOf(it, name) === "player")
    : ownerOf(other.initials, initials) === "stranger";
}

/** Whether it is a person's who is not known to be the player. */
export function isOthers(owner: Owner): boolean {
  return owner === "stranger" || owner === "unknown";
}

export function isHelp(signature = ""): boolean {
  return OF_HELP.includes(folded(signature));
}

export function namesPerson(signature = ""): boolean {
  return !isHelp(signature) && !OF_NOBODY.includes(folded(signature));
}

/** As the original signs: `MB  -Mary Brown`. Without initials, it is the name alone. */
export function personalSignature(initials: string, name: string): string {
  if (initials.trim() === "") return name;
  const bareName = name.replace(/^.{3} -/s, "");
  return `${initials.trim().padEnd(INITIALS_LENGTH)}-${bareName}`.slice(0, SIGNATURE_LENGTH);
}

/** For keys that the player has just played. */
export function signatureOf(player: string, helped: boolean): string {
  return helped ? HELP : player;
}

/** A signature once `signer`, if there is one, has asked to sign. No name covers the mark of help. */
export function resigned(
  signature: string | undefined,
  signer: string | undefined,
): string | undefined {
  return isHelp(signature) ? signature : signer ?? signature;
}

/**
 * Whether a better win may take the place of an older one in a file. Help replaces only help, and
 * a person replaces nobody else. What is unsigned is a person's.
 */
export function mayReplace(signature: string | undefined, old: string | undefined): boolean {
  if (isHelp(signature)) return isHelp(old);
  return !isOthers(ownerOf(old, signature ?? ""));
}

/** For a score file. They mark help exactly if the signature does. */
export function initialsOf(signature: string): string {
  if (isHelp(signature)) return HELP;
  const initials = namesPerson(signature) ? signature.trim().slice(0, INITIALS_LENGTH) : "";
  return (isHelp(initials) ? initials.slice(0, -1) : initials).trimEnd();
}

/** The original signs as `MB  -Mary Brown`, and a player may go by either part. */
function isSamePerson(a: string, b: string): boolean {
  // With no name, the initials stand alone.
  [a, b] = [a.replace(/^(.{4})-$/s, "$1"), b.replace(/^(.{4})-$/s, "$1")];
  // A name counts before initials, which may have been changed.
  const name = SURELY_INITIALS.test(a) && SURELY_INITIALS.test(b)
    ? a.replace(SURELY_INITIALS, "")
    : "";
  return folded(a) === folded(b) || isPartOf(a, b) || isPartOf(b, a) ||
    name !== "" && isPartOf(name, b);
}

function isPartOf(part: string, signature: string): boolean {
  const [, initials, name] = WITH_INITIALS.exec(signature) ?? [];
  if (initials === undefined || name === undefined) return false;
  const isCut = signature.length >= SIGNATURE_LENGTH;
  return folded(part) === folded(initials) ||
    folded(isCut ? part.slice(0, name.length) : part) === folded(name);
}

function folded(text: string): string {
  return text.normalize().trim().replace(/\s+/g, " ").toLowerCase();
}
