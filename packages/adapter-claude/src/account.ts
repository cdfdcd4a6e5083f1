import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Environment } from "@bundlebox/core";
import { decodeText } from "@bundlebox/lib-text";

export interface Account {
  billing: string;
  /** The variables that this way of paying needs. */
  inherit: string[];
}

const CLOUDS = [
  { flag: "CLAUDE_CODE_USE_BEDROCK", name: "Amazon Bedrock", inherit: ["AWS_*", "ANTHROPIC_BEDROCK_*"] },
  {
    flag: "CLAUDE_CODE_USE_VERTEX",
    name: "Google Vertex AI",
    inherit: [
      "CLOUD_ML_REGION",
      "ANTHROPIC_VERTEX_*",
      "VERTEX_*",
      "GOOGLE_APPLICATION_CREDENTIALS",
      "GOOGLE_CLOUD_PROJECT",
    ],
  },
  { flag: "CLAUDE_CODE_USE_FOUNDRY", name: "Microsoft Foundry", inherit: ["ANTHROPIC_FOUNDRY_*", "AZURE_*"] },
];

/**
 * Claude Code prefers a key in its environment to its own login, which silently moves the bill from a
 * subscription to the API. So where there is a login, a key is passed only if the user asks.
 */
export function accountOf(env: Environment, passEnv: string[]): Account {
  const cloud = CLOUDS.find(({ flag }) => env[flag] && !/^(?:0|false)$/i.test(env[flag]));
  if (cloud) return { billing: `${cloud.name} (${cloud.flag})`, inherit: [cloud.flag, ...cloud.inherit] };

  const keys = ["ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_API_KEY"].filter((name) => env[name]);
  const isAskedFor = (name: string): boolean =>
    passEnv
      .map((pattern) => pattern.toUpperCase())
      .some(
        (pattern) => pattern === name || (pattern.endsWith("*") && name.startsWith(pattern.slice(0, -1))),
      );
  const isLoggedIn = hasLogin(env);
  const passed = keys.filter((name) => !isLoggedIn || isAskedFor(name));
  if (passed[0]) return { billing: `API key (${passed[0]}), paid by the token`, inherit: passed };
  if (!isLoggedIn) return { billing: "unknown: no login or API key was found", inherit: [] };
  const withheld = keys[0] ? `; ${keys[0]} is withheld unless lanes.pass_env names it` : "";
  return {
    billing: `Claude login (subscription or Console account)${withheld}`,
    inherit: ["CLAUDE_CODE_OAUTH_TOKEN"],
  };
}

/** On macOS the credentials are in the keychain, and only the account's name is on disk. */
function hasLogin(env: Environment): boolean {
  const home = env.HOME ?? os.homedir();
  const holds = (file: string, key: string): boolean => {
    try {
      return Boolean((JSON.parse(decodeText(fs.readFileSync(file))) as Record<string, unknown>)[key]);
    } catch {
      return false;
    }
  };
  return (
    Boolean(env.CLAUDE_CODE_OAUTH_TOKEN) ||
    holds(
      path.join(env.CLAUDE_CONFIG_DIR ?? path.join(home, ".claude"), ".credentials.json"),
      "claudeAiOauth",
    ) ||
    holds(path.join(env.CLAUDE_CONFIG_DIR ?? home, ".claude.json"), "oauthAccount")
  );
}
