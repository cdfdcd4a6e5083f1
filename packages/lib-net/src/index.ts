export { type Answer, askUrl, isPortOpen } from "./ask.ts";
export { httpUrl, isLoopback } from "./loopback.ts";
