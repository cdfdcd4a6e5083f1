export { findProgram, shellArgv } from "./programs.ts";
export { MAX_OUTPUT_BYTES, type ProcessRequest, type ProcessResult, runProcess } from "./run.ts";
export { commandLine, ownBinary, ownCheck, ownCommand, ownPlugins } from "./self.ts";
export { endTree, listTree, startTimeOf, TAG_VARIABLE } from "./tree.ts";
export { runTyped } from "./typed.ts";
