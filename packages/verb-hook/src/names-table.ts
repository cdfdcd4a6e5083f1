import fs from "node:fs";
import { replaceFile } from "@bundlebox/lib-files";
import type { Index, IndexHost } from "@bundlebox/lib-index";
import { MOST_CHANGED, namesFile, shardOf, SHARDS } from "./names.ts";

/** Certifies the table against the index. It is made again if more than `mostChanged` files differ. */
export function certifyNames(host: IndexHost, index: Index, mostChanged = MOST_CHANGED): void {
  host.stateFolder("cache");
  const files = index.files.filter(({ language, path }) => language && !/[\t\n]/.test(path));
  const basis = files.map(({ path, hash }) => `${hash} ${path}`);
  const [basisFile, tableFile] = [namesFile(host, "basis"), namesFile(host, "table")];
  const earlier =
    fs.existsSync(basisFile) && fs.existsSync(tableFile) ? fs.readFileSync(basisFile, "utf8") : undefined;

  let changed: string[] = [];
  if (earlier !== basis.join("\n")) {
    const known = new Set(earlier?.split("\n"));
    changed = files.filter((_, at) => !known.has(basis[at] ?? "")).map(({ path }) => path);
    // A file that has left the index may still be on disk, and must not be quoted.
    const hasLostFiles = [...known].some((row) => row && !index.file(row.slice(row.indexOf(" ") + 1)));
    if (earlier === undefined || hasLostFiles || changed.length > mostChanged) {
      replaceFile(tableFile, tableOf(files));
      replaceFile(basisFile, basis.join("\n"));
      changed = [];
    }
  }
  replaceFile(namesFile(host, "certificate"), [Date.now(), ...changed].join("\n"));
}

function tableOf(files: Index["files"]): Buffer {
  const shards = Array.from({ length: SHARDS }, () => "\n");
  for (const file of files) {
    for (const { name, nameLine, startLine, endLine } of file.outline().declarations)
      shards[shardOf(name)] += `${name}\t${file.path}\t${nameLine}\t${startLine}\t${endLine}\n`;
  }
  const parts = shards.map((shard) => Buffer.from(shard));
  const offsets = Buffer.alloc((SHARDS + 1) * 4);
  let offset = offsets.length;
  for (const [shard, part] of parts.entries()) {
    offsets.writeUInt32LE(offset, shard * 4);
    offset += part.length;
  }
  offsets.writeUInt32LE(offset, SHARDS * 4);
  return Buffer.concat([offsets, ...parts]);
}
