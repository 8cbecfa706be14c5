/** What the command line needs of the puzzle's art. */
export { levelPng, solutionGif } from "./picture_files.ts";
export { readSkin } from "./skin_file.ts";
