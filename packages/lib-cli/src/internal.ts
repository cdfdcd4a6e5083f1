// Internal: for a tool that must read a command line exactly as the binary will.
export { matchCommand, parseGlobals, parseInput } from "./arguments.ts";
