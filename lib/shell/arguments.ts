import { InputError } from "../core/input_error.ts";
import { parseChoice, parseWholeNumber, type Range } from "../core/parse.ts";
import { counted, quote } from "../core/text.ts";
import { expandWildcards } from "../storage/wildcards.ts";

export interface Flag {
  /** Without its dashes. */
  readonly name: string;
  /** What help calls its value, such as `N`. A flag with no value and no choices is a switch. */
  readonly value?: string;
  readonly choices?: readonly string[];
  readonly help: string;
  /** It describes a new game, so a screen does not go on with the last one. */
  readonly startsAfresh?: boolean;
}

/** A word that is none of those expected. The command line looks among them for what was meant. */
export class UnknownWordError extends InputError {
  constructor(
    readonly refusal: string,
    readonly word: string,
    readonly expected: readonly string[],
    advice: string,
  ) {
    super(`${refusal}: ${advice}`);
  }
}

/** A file that is not what the command takes. The command line says what it is, if a game knows it. */
export class ForeignFileError extends InputError {
  constructor(readonly refusal: string, readonly path: string, cause: string) {
    super(`${refusal}: ${cause}`);
  }
}

export interface Syntax {
  /** Each way to call a command, without the program's name: `levels PACK [options]`. */
  readonly usage: readonly string[];
  readonly flags: readonly Flag[];
}

/** Put before each word that is no flag, or `parseArgs` would misread `-1`, `1e1` and `true`. */
const SHIELD = "\0";

export function takesValue(flag: Flag): boolean {
  return flag.value !== undefined || flag.choices !== undefined;
}

export function isFlag(word: string): boolean {
  return /^-(?![\d.]|$)/.test(word);
}

/** One command's arguments. Each accessor throws an `InputError` that names a bad value. */
export class Arguments {
  /** The words that are not flags, exactly as they were typed. */
  readonly operands: readonly string[];
  readonly #values: Readonly<Record<string, unknown>>;
  readonly #usage: string;

  /** `name` is the command's, for advice. */
  static async parse(name: string, command: Syntax, words: readonly string[]): Promise<Arguments> {
    const end = words.includes("--") ? words.indexOf("--") : words.length;
    const mixed = words.slice(0, end);
    const flags = mixed.filter(isFlag);
    for (const word of flags) checkFlag(word, command.flags, name);
    // Most starts have no flags, and are quicker without the parser.
    const { _: operands, ...values } = flags.length > 0
      ? await parse(mixed, command.flags)
      : { _: mixed };
    return new Arguments([...operands.map(unshield), ...words.slice(end + 1)], values, command);
  }

  private constructor(
    operands: readonly string[],
    values: Record<string, unknown>,
    command: Syntax,
  ) {
    this.operands = operands;
    this.#values = values;
    this.#usage = `laserTank ${command.usage[0]}`;
  }

  /** The operands, which must be all of `required` and at most `optional` more. */
  expect<const Names extends readonly string[]>(
    required: Names,
    optional = 0,
  ): readonly [...{ [Index in keyof Names]: string }, ...string[]] {
    const missing = required[this.operands.length];
    if (missing) throw new InputError(`Missing ${missing}: use ${this.#usage}`);
    const most = required.length + optional;
    const extra = this.operands[most];
    if (extra !== undefined) {
      throw new InputError(
        `Unexpected ${quote(extra)}: ${this.#usage} takes ${counted(most, "argument")}`,
      );
    }
    return this.operands as ReturnType<typeof this.expect<Names>>;
  }

  /** One operand, and then one or more paths, which may have wildcards. */
  expectPathsAfter(first: string, rest: string): readonly [string, string[]] {
    const [operand, ...paths] = this.expect([first, rest], Infinity);
    return [operand, paths.flatMap((path) => expandWildcards(path))];
  }

  /** Whether a switch was given. */
  has(name: string): boolean {
    const isOff = name.startsWith("no-");
    return this.#values[positiveName({ name })] === !isOff;
  }

  /** Whether a switch or a value was given. */
  isGiven(flag: Flag): boolean {
    return takesValue(flag) ? this.#values[flag.name] !== undefined : this.has(flag.name);
  }

  text(name: string): string | undefined {
    const value = [this.#values[name]].flat().at(-1);
    if (value === undefined) return undefined;
    if (value === "") throw new InputError(`--${name} needs a value`);
    return unshield(value);
  }

  wholeNumber(name: string, range: Range): number | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : parseWholeNumber(`--${name}`, text, range);
  }

  choice<T extends string>(name: string, choices: readonly T[]): T | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : parseChoice(`--${name}`, text, choices);
  }
}

async function parse(
  words: readonly string[],
  flags: readonly Flag[],
): Promise<{ _: readonly unknown[] }> {
  const { parseArgs } = await import("@std/cli/parse-args");
  const switches = flags.filter((flag) => !takesValue(flag)).map(positiveName);
  return parseArgs(words.map((word) => isFlag(word) ? word : SHIELD + word), {
    string: flags.filter(takesValue).map((flag) => flag.name),
    boolean: switches,
    negatable: switches,
    default: Object.fromEntries(flags.filter(isNegative).map((flag) => [positiveName(flag), true])),
  });
}

function checkFlag(word: string, flags: readonly Flag[], commandName: string): void {
  const [given = ""] = word.split("=");
  const flag = flags.find(({ name }) => `--${name}` === given);
  if (!flag) {
    const expected = flags.map(({ name }) => `--${name}`);
    const advice = `see laserTank help ${commandName}`;
    throw new UnknownWordError(`Unknown option ${quote(given)}`, given, expected, advice);
  }
  if (given !== word && !takesValue(flag)) throw new InputError(`${given} takes no value`);
  if (word === `${given}=`) throw new InputError(`${given} needs a value`);
}

function isNegative({ name }: Flag): boolean {
  return name.startsWith("no-");
}

function positiveName({ name }: Pick<Flag, "name">): string {
  return name.replace(/^no-/, "");
}

function unshield(word: unknown): string {
  return String(word).replace(SHIELD, "");
}
