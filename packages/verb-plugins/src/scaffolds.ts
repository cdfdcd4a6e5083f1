// A scaffold depends on nothing from a registry, where the name bundlebox is not ours. Its tests drive the installed binary.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { type Host, type Manifest, UserError } from "@bundlebox/core";
import { readTemplates } from "./templates.ts";

export const KINDS = ["detector", "verb", "adapter", "channel", "distribution"] as const;
export type Kind = (typeof KINDS)[number];

/** Enough to take a task to a proven branch. */
const DISTRIBUTED = [
  "lib-cli",
  "adapter-custom",
  "collector-standard",
  "executor-local",
  "verb-compile",
  "verb-finish",
  "verb-route",
  "verb-run",
  "verb-work",
].map((name) => `@bundlebox/${name}`);

export function scaffold(host: Host, kind: Kind, name: string): Record<string, string> {
  const fill = (text: string): string => text.replaceAll("__name__", name).replaceAll("__bin__", host.bin);
  const { "manifest.json": manifest, ...files } = {
    ...readTemplates("shared"),
    ...readTemplates(kind),
  } as Record<string, string>;
  const about = {
    name,
    version: "0.1.0",
    description: `A bundlebox ${kind}`,
    type: "module",
    files: ["src"],
    scripts: { test: "node --test test/main.test.js" },
    ...(manifest
      ? { keywords: ["bundlebox-plugin"], bundlebox: JSON.parse(fill(manifest)) as Manifest }
      : { private: true, bin: { [name]: "src/main.js" }, dependencies: linksToInstalled(host) }),
  };
  return {
    ...Object.fromEntries(Object.entries(files).map(([file, text]) => [file, fill(text)])),
    "package.json": `${JSON.stringify(about, null, 2)}\n`,
  };
}

function linksToInstalled({ distribution = "" }: Host): Record<string, string> {
  const places =
    createRequire(path.join(fs.realpathSync(distribution), "package.json")).resolve.paths("any") ?? [];
  return Object.fromEntries(
    DISTRIBUTED.map((name) => {
      const folder = places.map((place) => path.join(place, name)).find((each) => fs.existsSync(each));
      if (!folder)
        throw new UserError(`${name} is not installed.`, "Scaffold with the whole bb distribution.");
      return [name, `file:${fs.realpathSync(folder)}`];
    }),
  );
}
