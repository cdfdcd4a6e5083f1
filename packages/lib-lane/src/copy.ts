import fs from "node:fs";

/** Merges folders. Where anything else is in the way, it either stays or is replaced. Links stay as they are written. */
export function copyInto(source: string, target: string, onClash: "keep" | "replace"): void {
  fs.cpSync(source, target, {
    recursive: true,
    verbatimSymlinks: true,
    mode: fs.constants.COPYFILE_FICLONE,
    // `force` would settle only a file against a file.
    filter(from, to) {
      const [coming, there] = [fs.lstatSync(from), fs.lstatSync(to, { throwIfNoEntry: false })];
      if (coming.isSocket() || coming.isFIFO()) return false;
      if (!there || (coming.isDirectory() && there.isDirectory())) return true;
      if (onClash === "replace") fs.rmSync(to, { recursive: true });
      return onClash === "replace";
    },
  });
}
