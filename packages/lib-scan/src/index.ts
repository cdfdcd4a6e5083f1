export { runDetectors } from "./run.ts";
export { type ScanJob, superviseScan } from "./supervise.ts";
export { openProject, type Project } from "./view.ts";
