export * from "./base.ts";
export * from "./board.ts";
export * from "./check.ts";
export * from "./corpus.ts";
export { checkFolderName, COOKBOOK_FOLDER, cookbookOnDisk, slugOf, treeAt } from "./files.ts";
export { describeProblem, type Problem } from "./problems.ts";
export type { Expect, Persona, Scenario, ScenarioStep, Surface } from "./schema.ts";
export * from "./steps.ts";
export { type BuiltIn, builtInOf, TOKEN } from "./tokens.ts";
