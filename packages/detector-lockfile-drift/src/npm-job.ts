// Whether npm may be run unattended on a project's manifests, and with which of its settings.
import fs from "node:fs";
import path from "node:path";
import type { ProjectView } from "@bundlebox/core";
import { type Manifest, nodeRequirements, openInventory, workspacePatterns } from "@bundlebox/lib-deps";
import { stringsIn, tableAt } from "@bundlebox/lib-detect";
import { decodeText } from "@bundlebox/lib-text";
import { parse as parseIni } from "ini";
import { workspaceOf } from "./node.ts";

/** These shape the lockfile and can name no program or address. */
const CARRIED_SETTING =
  /^(?:legacy-peer-deps|strict-peer-deps|install-strategy|prefer-dedupe|omit-lockfile-registry-resolved|min-release-age|before)$/;
/** A range, a tag or an alias. Anything with a path or an address in it is fetched or built by other means. */
const FROM_REGISTRY =
  /^(?:npm:(?:@[\w.-]+\/)?[\w.-]+@?|\$@?[\w./-]+$)?(?!\.|.*\.(?:tgz|tar|tar\.gz)$)[^:/\\]*$/i;

export interface Job {
  folder: string;
  manifests: Manifest[];
  flags: string[];
}

/** What npm is to be given, or why it cannot be run unattended. */
export async function jobFor(lockfile: string, project: ProjectView): Promise<Job | string> {
  const inventory = await openInventory(project);
  const lock = inventory.lockfiles.find((each) => each.path === lockfile);
  const root = lock && inventory.manifest(lock.folder, "package.json");
  if (!lock || !root) return `${lockfile} or its package.json cannot be read`;
  const manifests = await workspaceOf(lock, root, inventory);

  const members = new Set(manifests.map(({ folder }) => folder));
  const unseen = lock.members
    .map(({ id }) => path.posix.join(lock.folder, id))
    .find((folder) => !members.has(folder) && fs.existsSync(path.join(project.root, folder, "package.json")));
  if (unseen !== undefined) return `it locks ${unseen}, which is not a readable member of the workspace`;
  if (workspacePatterns(root).some((glob) => glob.includes("..") || path.isAbsolute(glob)))
    return "the workspace reaches outside its folder";
  const specs = manifests.flatMap(({ data }) => [
    ...nodeRequirements(data).map(({ spec }) => spec),
    ...stringsIn(data.overrides),
  ]);
  const foreign = specs.find((spec) => !FROM_REGISTRY.test(spec));
  if (foreign !== undefined) return `${foreign} does not come from the registry`;

  const text = (await project.read(lockfile))?.text ?? "{}";
  const stranger = strangerIn(JSON.parse(text));
  if (stranger !== undefined) return `it locks ${stranger}, which does not come from the registry`;

  // Read from the disk, since a project's .npmrc is often ignored by git.
  const npmrc = path.join(project.root, lock.folder, ".npmrc");
  const settings = Object.entries(fs.existsSync(npmrc) ? parseIni(decodeText(fs.readFileSync(npmrc))) : {});
  if (settings.some(([key]) => /(?:^|:)registry$/.test(key))) return "the project's .npmrc names a registry";
  const flags = settings
    .filter(([key, value]) => CARRIED_SETTING.test(key) && /^[\w:.-]+$/.test(String(value)))
    .map(([key, value]) => `--${key}=${String(value)}`);
  return { folder: lock.folder, manifests, flags: [...flags, `--lockfile-version=${lock.format}`] };
}

/** A locked package, or a dependency of one, that npm would clone or read from the disk. */
function strangerIn(lock: unknown): string | undefined {
  const firstFormat = (holder: unknown): unknown[] =>
    Object.values(tableAt(holder, "dependencies")).flatMap((entry) => [entry, ...firstFormat(entry)]);
  return [...Object.values(tableAt(lock, "packages")), ...firstFormat(lock)]
    .flatMap((entry) =>
      tableAt(entry).link ? [] : stringsIn([tableAt(entry).resolved, tableAt(entry).version]),
    )
    .find((source) => !FROM_REGISTRY.test(source) && !/^https?:\/\/.*\/-\/.*\.tgz$/.test(source));
}
