export { MOST_LEVELS, nestsTooDeeply, TOO_DEEP } from "./depth.ts";
export { checkMarkdown } from "./markdown.ts";
export { readInput } from "./read.ts";
