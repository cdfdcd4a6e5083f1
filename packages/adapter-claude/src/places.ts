import path from "node:path";
import type { Environment } from "@bundlebox/core";

/** The user's own settings, skills and credentials. */
export function configFolder(env: Environment, home: string): string {
  return env.CLAUDE_CONFIG_DIR || path.join(home, ".claude");
}

/** It holds the account's name and the user's own MCP servers. */
export function stateFile(env: Environment, home: string): string {
  return path.join(env.CLAUDE_CONFIG_DIR || home, ".claude.json");
}
