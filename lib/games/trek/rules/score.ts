import { DAY, type Mission } from "./model.ts";
import { timeUsed } from "./status.ts";

/** The parts of a score. `days` and `daysLeft` may have fractions. */
export interface Score {
  readonly days: number;
  readonly destroyed: number;
  readonly captured: number;
  readonly rescues: number;
  readonly commanders: number;
  readonly victory: number;
  readonly daysLeft: number;
  readonly multiplier: number;
  readonly penalty: number;
  readonly total: number;
}

export function score(mission: Mission): Score {
  const won = mission.ending === "victory";
  const destroyed = 10 * mission.destroyed;
  const captured = 10 * mission.captured;
  const rescues = 20 * (mission.war?.rescues ?? 0);
  const commanders = 30 * (mission.war?.commandersBeaten ?? 0);
  const victory = won ? 100 : 0;
  const timeBonus = won ? 5 * mission.timeLeft : 0;
  const tenths = 10 + mission.captured;
  const penalty = 50 * mission.basesLost;
  // Summed in hundredths, so that no fraction is lost before the final rounding down.
  const deeds = destroyed + captured + rescues + commanders + victory;
  const hundredths = timeUsed(mission) + timeBonus + deeds * DAY;
  return {
    days: timeUsed(mission) / DAY,
    destroyed,
    captured,
    rescues,
    commanders,
    victory,
    daysLeft: timeBonus / DAY,
    multiplier: tenths / 10,
    penalty,
    total: Math.max(0, Math.floor(hundredths * tenths / (10 * DAY)) - penalty),
  };
}
