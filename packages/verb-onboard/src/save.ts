import fs from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { createBundlebox, type Host, type View } from "@bundlebox/core";
import { configFileIn, findPlaces, variableOf } from "@bundlebox/core/internal";
import { replaceFile } from "@bundlebox/lib-files";
import { ownPlugins } from "@bundlebox/lib-process";
import { decodeText, table } from "@bundlebox/lib-text";
import { type Answer, pathOf, valueOf } from "./answers.ts";
import { type Edit, editConfig } from "./edit-config.ts";

export const PROJECT_FLAG = {
  project: { type: "boolean", default: false, summary: "Save in this project's config instead of your own" },
} as const;

export interface Saving {
  file: string;
  answers: Answer[];
}

export function fileFor(host: Host, isProject: boolean): string {
  const folder = isProject ? path.join(host.root, ".bundlebox") : findPlaces(host.cwd, host.env).home;
  return (isProject ? host.configFile : configFileIn(folder)) ?? path.join(folder, "config.json");
}

export async function save({ file, answers }: Saving, host: Host): Promise<void> {
  if (answers.length === 0) return;
  const exists = fs.existsSync(file);
  const real = exists ? fs.realpathSync(file) : file;
  const before = exists ? decodeText(fs.readFileSync(real)) : "";
  const top = path.basename(file) === "package.json" ? ["bundlebox"] : [];
  const edits = answers.map(({ key, value }): Edit => [[...top, ...pathOf(key)], value]);
  const after = await editConfig(file, before, edits);
  fs.mkdirSync(path.dirname(real), { recursive: true });
  replaceFile(real, after, exists ? fs.statSync(real).mode : 0o644);
  await warnOfOverridden(answers, host);
}

async function warnOfOverridden(
  answers: Answer[],
  { cwd, env, bin, distribution, plugins, notify }: Host,
): Promise<void> {
  const folders = ownPlugins({ plugins });
  const now = await createBundlebox({ cwd, env, bin, distribution, plugins: folders });
  now.close();
  for (const { key, value } of answers) {
    if (isDeepStrictEqual(valueOf(now, key), value)) continue;
    const [section = "", name = ""] = key.split(".");
    const variable = variableOf(section, name);
    notify({
      type: "warning",
      text: `${key} is saved, but ${variable in env ? variable : now.configFile} overrides it here.`,
    });
  }
}

export function describe({ file, answers }: Saving, heading: string, view: View): string {
  if (answers.length === 0) return "Nothing changed.";
  return `${heading} ${file}:\n${table(answers.map(({ key, value }) => [`  ${view.bold(key)}`, JSON.stringify(value)]))}`;
}
