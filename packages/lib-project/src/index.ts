export { describeStep, inferProject, inRunningOrder, isManifest, type Project, userChecks } from "./infer.ts";
