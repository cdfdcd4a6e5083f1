export { type Place, runCheck, runStep } from "./run-check.ts";
