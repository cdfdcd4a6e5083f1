export { describeStep, inferProject, inRunningOrder, isManifest, type Project } from "./infer.ts";
