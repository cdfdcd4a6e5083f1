export { answerHook, type HookAnswer, MAX_PAYLOAD_BYTES } from "./answer.ts";
export { withCompiled } from "./compiled.ts";
export { fingerprint, readData, removeDayOld, replaceFile } from "./files.ts";
export { PROBE_ANSWER, PROBE_VARIABLE } from "./probe.ts";
export { recordFile, wiredAgents } from "./records.ts";
