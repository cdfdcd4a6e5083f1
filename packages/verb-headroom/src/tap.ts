import { fileURLToPath } from "node:url";
import { type Tap, UserError } from "@bundlebox/core";
import { findProgram } from "@bundlebox/lib-process";

declare module "@bundlebox/core" {
  interface Config {
    headroom: { enabled: boolean };
  }
}

export default ((launch, { agent }, { config, env, notify }) => {
  if (!config.headroom.enabled) return launch;
  if (launch.endpoint?.protocol !== "anthropic") {
    notify({
      type: "warning",
      text: `headroom cannot stand in front of ${agent} as it is set up, so it runs without.`,
    });
    return launch;
  }
  const program = findProgram("headroom", env);
  if (!program) {
    throw new UserError(
      "headroom.enabled is set, and headroom was not found on PATH.",
      'Run: pip install "headroom-ai[proxy]"',
    );
  }
  const wrapper = fileURLToPath(new URL("behind-proxy.js", import.meta.url));
  return {
    ...launch,
    argv: [process.execPath, wrapper, program, launch.endpoint.variable, ...launch.argv],
    inherit: [...launch.inherit, "HEADROOM_*"],
  };
}) satisfies Tap<"launch">;
