export { isRed, redTests } from "./results.ts";
export { type Place, runCheck, runStep } from "./run-check.ts";
