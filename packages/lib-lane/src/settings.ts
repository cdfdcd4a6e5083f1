import os from "node:os";
import path from "node:path";
import { type Budget, type Host, UserError } from "@bundlebox/core";
import { realPathOf } from "@bundlebox/lib-git";

declare module "@bundlebox/core" {
  interface Config {
    git: GitSettings;
  }
  interface GitSettings {
    branch_prefix: string;
  }
  interface LaneSettings {
    agent: string;
    executor: string;
    max_parallel: number;
    model: string;
    tiers: Record<string, string>;
    fallback_model: string;
    lean_session: boolean;
    permission_mode: string;
    max_attempts: number;
    max_turns: number;
    max_tokens: number;
    max_budget_usd: number;
    timeout_s: number;
    custom_command: string;
    dir: string;
    pass_env: string[];
  }
}

export function budgetOf({ config: { lanes } }: Host): Budget {
  return {
    timeoutSeconds: lanes.timeout_s,
    maxTurns: lanes.max_turns,
    maxTokens: lanes.max_tokens,
    maxUsd: lanes.max_budget_usd,
  };
}

/** Beside the repository by default. Inside it, tools would find the checkout's own node_modules and configs. */
export function lanesFolder({ mainRoot, config, env }: Host): string {
  const configured = config.lanes.dir.replace(/^~(?=$|[/\\])/, env.HOME ?? os.homedir());
  const folder = realPathOf(configured ? path.resolve(mainRoot, configured) : `${mainRoot}.worktrees`);
  if (`${folder}${path.sep}`.startsWith(`${mainRoot}${path.sep}`)) {
    throw new UserError(
      `lanes.dir (${folder}) is inside the repository, where a lane's tools would pick up your checkout's files.`,
      "Choose a folder outside it, or unset lanes.dir.",
    );
  }
  return folder;
}
