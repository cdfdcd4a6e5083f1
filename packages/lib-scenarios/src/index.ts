export * from "./board.ts";
export * from "./check.ts";
export * from "./corpus.ts";
export * from "./files.ts";
export type { Expect, Persona, Scenario, ScenarioStep, Surface } from "./schema.ts";
export * from "./steps.ts";
export * from "./tokens.ts";
