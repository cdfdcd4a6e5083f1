import type { Launcher } from "@bundlebox/core";
import { modelFor } from "@bundlebox/lib-agent";

export default {
  installHint: "Install Cline's CLI: npm install -g cline",
  preference: 7,
  executable: () => "cline",

  // Its JSON lines differ from one version to the next, so the output is only logged and usage stays unknown.
  launch(request) {
    const model = modelFor("cline", request);
    return {
      argv: [
        "cline",
        "--auto-approve",
        "true",
        ...(model ? ["--model", model] : []),
        "Do the task on standard input.",
      ],
      env: {},
      inherit: ["CLINE_DIR", "CLINE_DATA_DIR"],
      billing: "the provider that Cline is set up with; it gets an API key only through lanes.pass_env",
    };
  },
} satisfies Launcher;
