// A lane's process gets the plugins and config of the user's checkout, never those of the worktree that it edits.
import { createHash } from "node:crypto";

import path from "node:path";
import type { BundleboxOptions, Tap } from "@bundlebox/core";
import { ownHome } from "@bundlebox/core/internal";
import { replaceFile } from "@bundlebox/lib-files";
import { ownPlugins } from "@bundlebox/lib-process";
import { AGENT } from "./settings.ts";

export default ((launch, { agent }, host) => {
  if (agent !== AGENT) return launch;
  const { root: cwd, bin, distribution } = host;
  const plugins = ownPlugins(host);
  const options = JSON.stringify({ cwd, bin, distribution, plugins } satisfies BundleboxOptions);
  const name = createHash("sha256").update(options).digest("hex").slice(0, 12);
  const file = path.join(host.stateFolder("builtin"), `${name}.json`);
  // Another lane may be reading it.
  replaceFile(file, options);
  return {
    ...launch,
    argv: [...launch.argv, `--host=${file}`],
    env: { ...launch.env, BB_HOME: ownHome(host.env) },
  };
}) satisfies Tap<"launch">;
