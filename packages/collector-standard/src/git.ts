import path from "node:path";
import type { Collector } from "@bundlebox/core";
import { listSome } from "@bundlebox/lib-text";

export default (({ options: { allowed_prefixes: prefixes }, changes }) => {
  if (!Array.isArray(prefixes)) throw new Error("options.allowed_prefixes must be a list of paths");
  const folders = prefixes.map((prefix) => path.posix.join("/", String(prefix), "/"));
  const paths = changes.map((change) => change.path);
  const outside = paths.filter((file) => !folders.some((folder) => `/${file}/`.startsWith(folder)));
  return {
    passed: outside.length === 0,
    details: outside.length > 0 ? `outside ${prefixes.join(", ")}: ${listSome(outside, 20)}` : "all in scope",
    artifact: paths.join("\n"),
  };
}) satisfies Collector;
