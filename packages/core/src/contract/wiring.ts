import type { Environment } from "./host.ts";

export interface WiringRequest {
  /** The checkout, or undefined to wire the user's own files for every project. */
  root: string | undefined;
  /** The user's home folder. */
  home: string;
  env: Environment;
  /** What a file holds apart from our own block, or undefined when that is nothing. */
  ownText(file: string): string | undefined;
  /** Starts this agent's hook. An event's name may be added to either form. */
  hook: { argv: string[]; command: string };
  mcp: { command: string; args: string[] };
}

/** One thing of ours in one of the agent's files. The format goes by the file's extension. */
export type WiringEdit = { file: string; /** What a new JSON file starts with. */ skeleton?: object } & (
  | /** The member named `bundlebox` of the JSON object or TOML table at these keys. */
    { type: "member"; at: string[]; value: Record<string, unknown> }
  /** An item of the JSON or YAML list at these keys. It is found again by its value, or by the hook that it runs. */
  | { type: "item"; at: string[]; value: unknown }
  /** A whole file, which runs the hook. */
  | { type: "file"; text: string }
);

/** All paths are absolute. */
export interface AgentFiles {
  /** Every instruction file that the agent would load, the best place first. */
  instructions: string[];
  /** Files that must not be made, as the agent would then stop loading one of the user's. */
  shadowing?: string[];
  /** Every folder of skills that it would load, the best first. */
  skills: string[];
  hooks: WiringEdit[];
  /** Its MCP entry, and any other setting. */
  settings: WiringEdit[];
  /** Set when its start hook can add context, which then stands in for a file that another agent would load too. */
  startTakesContext?: boolean;
  /** What the user must do in the agent before it runs the hooks. */
  trust?: string;
}

export interface Wiring {
  /** The agent is in use if one of these programs is on PATH, or one of these paths is in the project or at home. */
  signs: { programs: string[]; paths: string[] };
  files(request: WiringRequest): AgentFiles;
}
