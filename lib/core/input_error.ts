/**
 * A fault in what the user typed or gave us, as opposed to a bug. The message is shown as it is:
 * it names the failed action, quotes the value and puts detail after a colon, with no full stop.
 */
export class InputError extends Error {
  override name = "InputError";
}

/** Runs `action`, and puts `context` and a colon before the message of any `InputError`. */
export function withContext<T>(context: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof InputError) throw new InputError(`${context}: ${error.message}`);
    throw error;
  }
}
