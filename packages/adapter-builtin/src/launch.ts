import { fileURLToPath } from "node:url";
import {
  type Launch,
  type Launcher,
  type LaunchRequest,
  messageOf,
  type StreamUpdate,
} from "@bundlebox/core";
import { modelFor, parseLine } from "@bundlebox/lib-agent";
import { AGENT, endpointOf } from "./settings.ts";

const SETTINGS = ["BB_KERNEL", "BB_BUILTIN_*"];

export default {
  installHint: "Use the built-in agent: --agent builtin --model provider:model",
  byNameOnly: true,
  executable: () => process.execPath,

  launch(request) {
    const { config, budget, resume } = request;
    const model = modelFor(AGENT, request) || (config.turn.agent === AGENT ? config.turn.model : "");
    const script = fileURLToPath(new URL("lane.js", import.meta.url));
    return {
      argv: [
        process.execPath,
        script,
        `--model=${model}`,
        `--steps=${budget.maxTurns}`,
        ...(resume ? ["--resume"] : []),
      ],
      env: {},
      ...accountOf(model, request),
    };
  },

  readStream: () => (text) => {
    const { update } = parseLine<{ update: StreamUpdate }>(text);
    return update ? [update] : [];
  },
} satisfies Launcher;

/** Only the key of the provider in use is passed on. */
function accountOf(model: string, { config, env }: LaunchRequest): Pick<Launch, "billing" | "inherit"> {
  try {
    const { key, url, address } = endpointOf(model, config, env);
    const billing = `${key ? `API key (${key}), paid by the token` : "no key"}, at ${new URL(url).host}`;
    return { billing, inherit: [...SETTINGS, address, ...(key ? [key] : [])] };
  } catch (fault) {
    return { billing: `nobody: ${messageOf(fault)}`, inherit: SETTINGS };
  }
}
