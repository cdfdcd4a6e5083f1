// A library may choose to have no lockfile, so only what is plainly an application is asked for one.
import { posix } from "node:path";
import type { ProjectView } from "@bundlebox/core";
import { foldersAbove, type Inventory, listAt, type Manifest, textAt } from "@bundlebox/lib-deps";
import { tableAt } from "@bundlebox/lib-detect";

interface Ecosystem {
  manifest: string;
  lockfiles: string[];
  isApplication(manifest: Manifest, has: (path: string) => boolean): boolean;
}

const isFilled = (value: unknown): boolean => Object.keys(tableAt(value)).length > 0;

const ECOSYSTEMS: Ecosystem[] = [
  {
    manifest: "package.json",
    lockfiles: [
      "package-lock.json",
      "npm-shrinkwrap.json",
      "pnpm-lock.yaml",
      "yarn.lock",
      "bun.lock",
      "bun.lockb",
      "deno.lock",
      "rush.json",
    ],
    isApplication: ({ data }) =>
      isFilled(data.dependencies) &&
      !["exports", "files", "types", "peerDependencies"].some((key) => key in data) &&
      (data.private === true || textAt(data.scripts, "start") !== undefined),
  },
  {
    manifest: "Cargo.toml",
    lockfiles: ["Cargo.lock"],
    isApplication: ({ data }, has) =>
      isFilled(data.dependencies) && has("src/main.rs") && !has("src/lib.rs") && !data.lib,
  },
  {
    manifest: "pyproject.toml",
    lockfiles: [
      "uv.lock",
      "poetry.lock",
      "pdm.lock",
      "pixi.lock",
      "pylock.toml",
      "Pipfile.lock",
      "requirements.lock",
      "requirements.txt",
      "requirements",
    ],
    isApplication({ data }) {
      const { poetry, uv } = tableAt(data.tool);
      const hasDependencies =
        listAt(data.project, "dependencies").length > 0 ||
        Object.keys(tableAt(poetry, "dependencies")).some((name) => name !== "python");
      const isNotBuilt =
        tableAt(poetry)["package-mode"] === false ||
        tableAt(uv).package === false ||
        (uv !== undefined && !data["build-system"]);
      return hasDependencies && isNotBuilt;
    },
  },
];

const OPT_OUT = /^\s*(?:package-lock|lockfile)\s*[=:]\s*false|^\s*--install\.no-lockfile\s+true/m;

export async function unlockedApplications(project: ProjectView, inventory: Inventory): Promise<Manifest[]> {
  const found: Manifest[] = [];
  for (const { manifest: name, lockfiles, isApplication } of ECOSYSTEMS) {
    for (const manifest of inventory.manifests(name)) {
      const { path, folder } = manifest;
      const inFolder = (file: string): string => posix.join(folder, file);
      // One below another manifest is a part of that project, and deeper ones are rarely deployed alone.
      const isTop =
        folder === "." || (!folder.includes("/") && !project.exists(name) && !/^\.|^docs?$/.test(folder));
      if (!isTop || project.file(path)?.role !== "other") continue;
      if (
        foldersAbove(folder).some((above) =>
          lockfiles.some((file) => project.exists(posix.join(above, file))),
        )
      )
        continue;
      if (!isApplication(manifest, (file) => project.exists(inFolder(file)))) continue;

      const settings = name === "package.json" ? [".npmrc", ".yarnrc", "pnpm-workspace.yaml"] : [];
      const texts = await Promise.all(settings.map((file) => project.read(inFolder(file))));
      if (texts.some((file) => OPT_OUT.test(file?.text ?? ""))) continue;
      // Ignoring a lockfile is a choice too.
      if ((await project.ignored(lockfiles.map(inFolder))).size === 0) found.push(manifest);
    }
  }
  return found;
}
