export { type DetectorTable, testDetector } from "./detector.ts";
export { type CliResult, type Files, type RepoOptions, type TestRepo, testRepo, writeFiles } from "./repo.ts";
