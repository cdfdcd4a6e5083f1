import { isUserError, type Tap } from "@bundlebox/core";
import { findScripts } from "./find.ts";

/** `@safe true` is the repository's own word, so running unattended takes the user's too. */
export default (async (_request, host) => {
  const scripts = await findScripts(host).catch((error: unknown) => {
    // Outside git there are none.
    if (isUserError(error)) return [];
    throw error;
  });
  return scripts
    .filter(({ safe }) => safe)
    .map(({ tag, path, digest }) => ({
      kind: "command",
      name: `script ${tag}`,
      detail: path,
      digest,
      granted: host.consent.has(digest),
    }));
}) satisfies Tap<"consent">;
