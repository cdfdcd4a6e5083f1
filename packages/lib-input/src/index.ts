export { checkMarkdown } from "./markdown.ts";
export { readInput } from "./read.ts";
