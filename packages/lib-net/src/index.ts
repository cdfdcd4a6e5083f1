export { type Answer, askUrl, isPortOpen } from "./ask.ts";
export { httpUrl, isLoopback } from "./loopback.ts";
export { withTimeLimit } from "./time-limit.ts";
