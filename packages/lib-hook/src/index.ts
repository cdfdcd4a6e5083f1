export { answerHook, type HookAnswer, MAX_PAYLOAD_BYTES } from "./answer.ts";
export { withCompiled } from "./compiled.ts";
export { PROBE_ANSWER, PROBE_VARIABLE } from "./probe.ts";
export { recordFile, wiredAgents } from "./records.ts";
