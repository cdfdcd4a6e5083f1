import path from "node:path";
import type { Environment } from "@bundlebox/core";
import { type Account, homeOf, payer, readJson } from "@bundlebox/lib-agent";
import { configFolder, stateFile } from "./places.ts";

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

export function cloudOf(env: Environment): (typeof CLOUDS)[number] | undefined {
  return CLOUDS.find(({ flag }) => env[flag] && !/^(?:0|false)$/i.test(env[flag]));
}

export function accountOf(env: Environment, passEnv: string[]): Account {
  const cloud = cloudOf(env);
  if (cloud) return { billing: `${cloud.name} (${cloud.flag})`, inherit: [cloud.flag, ...cloud.inherit] };

  return payer({
    env,
    passEnv,
    keys: ["ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_API_KEY"],
    login: hasLogin(env) && {
      billing: "Claude login (subscription or Console account)",
      inherit: ["CLAUDE_CODE_OAUTH_TOKEN"],
    },
  });
}

/** On macOS the credentials are in the keychain, and only the account's name is on disk. */
function hasLogin(env: Environment): boolean {
  const home = homeOf(env);
  return Boolean(
    env.CLAUDE_CODE_OAUTH_TOKEN ||
    readJson(path.join(configFolder(env, home), ".credentials.json")).claudeAiOauth ||
    readJson(stateFile(env, home)).oauthAccount,
  );
}
