// Charters and reviews are files to commit, so that a gate gives the same answer in CI and in every clone.
import fs from "node:fs";
import path from "node:path";
import { type Host, UserError } from "@bundlebox/core";

const AUDIT_FOLDER = ".bundlebox/audit";

/** One folder name for an area, from which its name can be read back. */
export function slugOf(area: string): string {
  return area === "." ? "+" : encodeURIComponent(area).replaceAll("%2F", "+").replaceAll("%3A", "@");
}

export function storedPath(area: string, name: string): string {
  return `${AUDIT_FOLDER}/${slugOf(area)}/${name}`;
}

/** The areas that have a charter or a review. */
export function storedAreas(host: Host): string[] {
  return namesIn(host, AUDIT_FOLDER).flatMap((slug) => {
    const spelled =
      new URLSearchParams(`area=${slug.replaceAll("+", "/").replaceAll("@", ":")}`).get("area") ?? "";
    const area = slug === "+" ? "." : spelled;
    return slugOf(area) === slug && storedNames(host, area).length > 0 ? area : [];
  });
}

export function storedNames(host: Host, area: string): string[] {
  return namesIn(host, storedPath(area, ""));
}

function namesIn({ root }: Host, folder: string): string[] {
  const absolute = path.resolve(root, folder);
  return fs.lstatSync(absolute, { throwIfNoEntry: false })?.isDirectory()
    ? fs.readdirSync(absolute).toSorted()
    : [];
}

/** Never replaces a file, and follows no link out of the repository. */
export function writeNew({ root }: Host, file: string, text: string): void {
  let folder = root;
  for (const segment of file.split("/").slice(0, -1)) {
    folder = path.join(folder, segment);
    const stats = fs.lstatSync(folder, { throwIfNoEntry: false });
    if (!stats) fs.mkdirSync(folder);
    else if (!stats.isDirectory())
      throw new UserError(`${path.relative(root, folder)} is not a plain folder.`, "Move it out of the way.");
  }
  fs.writeFileSync(path.join(root, file), text, { flag: "wx" });
}
