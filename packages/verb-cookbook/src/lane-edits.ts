import type { Tap } from "@bundlebox/core";
import { diffBetween } from "@bundlebox/lib-git";
import { COOKBOOK_FOLDER } from "@bundlebox/lib-scenarios";
import { maskDiff } from "@bundlebox/lib-secrets";
import { clip, listSome } from "@bundlebox/lib-text";
import { isProveStep, SERVICES_FILE } from "./lane-checks.ts";

/**
 * Answers the `finish` hook. An edited scenario cannot sway the check, but would be merged with the fix; an edited
 * services.json decides what the check asks.
 */
export default (async ({ lane, head, changes }, host) => {
  if (!lane.checks.some(isProveStep)) return [];
  const paths = changes
    .filter(
      ({ path, status }) =>
        path === SERVICES_FILE || (path.startsWith(`${COOKBOOK_FOLDER}/`) && status !== "added"),
    )
    .map(({ path }) => path);
  if (paths.length === 0) return [];
  const diff = await diffBetween(host, lane.base, head, ["--unified=2", "--no-renames"], paths.slice(0, 200));
  return [
    {
      effect: "needs-approval",
      subject: listSome(paths),
      summary: "changed by the lane",
      detail: clip(maskDiff(diff), 4000),
    },
  ];
}) satisfies Tap<"finish">;
