import type { Command } from "@bundlebox/core";
import { maskData } from "@bundlebox/lib-secrets";
import { table } from "@bundlebox/lib-text";
import { findScripts, type Script } from "./find.ts";

const command: Command<Record<never, never>, { scripts: Script[] }> = {
  effect: "read",
  run: async (_input, host) => ({ scripts: maskData(await findScripts(host)) }),

  render({ scripts }, view) {
    if (scripts.length === 0)
      return 'No script is tagged. Put "# @tag NAME" near the top of one in scripts/.';
    return table(
      scripts.map(({ tag, title, path, safe, notes, missing, problems }) => [
        tag,
        problems.length > 0
          ? view.bad("broken")
          : missing.length > 0
            ? view.warn("not ready")
            : view.good("ready"),
        [
          title,
          view.dim(
            [path, ...(safe ? ["safe"] : []), ...Object.entries(notes).map((note) => note.join(" "))].join(
              ", ",
            ),
          ),
          missing.length > 0 && `It needs ${missing.join(", ")}.`,
          ...problems,
        ]
          .filter(Boolean)
          .join("\n"),
      ]),
    );
  },
  next: ({ scripts }) => (scripts[0] ? `scripts run ${scripts[0].tag}` : "lathe"),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "scripts list": typeof command;
  }
}
