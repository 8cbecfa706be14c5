import * as v from "valibot";
import { checked, wholeNumber } from "../../../lib/core/shape.ts";
import type { KeptFormat } from "../../../lib/storage/shelf.ts";
import { CATCHES_TO_WIN, type Chase, SIDE } from "./rules.ts";

const ON_THE_BOARD = wholeNumber({ min: 0, max: SIDE - 1 });
const PLACE = v.object({ x: ON_THE_BOARD, y: ON_THE_BOARD });
const CHASE = v.object({
  you: PLACE,
  quarry: PLACE,
  catches: wholeNumber(),
  random: wholeNumber(),
});

export const CHASE_FORMAT: KeptFormat<Chase> = {
  name: "tag",
  version: 1,
  isInProgress: ({ catches }) => catches < CATCHES_TO_WIN,
  decode: (data) => checked(CHASE, data),
};
