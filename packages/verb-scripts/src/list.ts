import type { Command, View } from "@bundlebox/core";
import { maskData } from "@bundlebox/lib-secrets";
import { table } from "@bundlebox/lib-text";
import { findScripts, type Script } from "./find.ts";

const command: Command<Record<never, never>, { scripts: Script[] }> = {
  effect: "read",
  run: async (_input, host) => ({ scripts: maskData(await findScripts(host)) }),

  render({ scripts }, view) {
    if (scripts.length === 0)
      return 'No script is tagged. Put "# @tag NAME" near the top of one in scripts/.';
    return table(scripts.map((script) => [script.tag, stateOf(script, view), detailsOf(script, view)]));
  },
  next: ({ scripts }) => (scripts[0] ? `scripts run ${scripts[0].tag}` : "lathe"),
};

function stateOf({ missing, problems }: Script, view: View): string {
  if (problems.length > 0) return view.bad("broken");
  return missing.length > 0 ? view.warn("not ready") : view.good("ready");
}

function detailsOf({ title, path, safe, notes, missing, problems }: Script, view: View): string {
  const labels = [path, ...(safe ? ["safe"] : []), ...Object.entries(notes).map((note) => note.join(" "))];
  const needs = missing.length > 0 && `It needs ${missing.join(", ")}.`;
  return [title, view.dim(labels.join(", ")), needs, ...problems].filter(Boolean).join("\n");
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "scripts list": typeof command;
  }
}
