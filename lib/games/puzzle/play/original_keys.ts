/** LaserTank 4.1.2's keys, by the names of our commands. Ctrl-C leaves, so `c` saves a position. */
export const ORIGINAL_KEYS: Readonly<Record<string, string>> = {
  "up": "up",
  "left": "left",
  "down": "down",
  "right": "right",
  "help": "f1 ?",
  "first": "f2",
  "watch-attempt": "f4",
  "record": "f5",
  "export-attempt": "f6",
  "watch-file": "f7",
  "resume-file": "f8",
  "edit": "f9",
  "next": "s",
  "previous": "p",
  "last": "backspace",
  // The one table has the player's scores and the world records.
  "levels": "l v g",
  "difficulties": "d",
  "restore": "ctrl+v",
  "animation": "a",
  "sound": "n",
  // Ours, whose keys those have taken.
  "show": "m",
  "jump": "#",
  "paste": "ctrl+t",
};

/** Where a recording is watched or a level drawn, letters have other work. */
export const ORIGINAL_HELP_KEY = { help: ORIGINAL_KEYS.help! };
