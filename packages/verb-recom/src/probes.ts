// Each kind of fact that a record can rest on, and how it is read. No probe changes anything.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import type { Host } from "@bundlebox/core";
import { loadKernel } from "@bundlebox/kernel";
import { gitList, headCommit } from "@bundlebox/lib-git";
import { askUrl, httpUrl, isLoopback, isPortOpen } from "@bundlebox/lib-net";
import { ADB_PROBES } from "./adb.ts";
import type { Listing } from "./listings.ts";

export const PROBE_MS = 8000;
export const MISSING = "missing";
const BODY_BYTES = 16 * 2 ** 20;

type Found = string | { value: string; listing: Listing };

export interface Probe {
  /** How it is written. */
  form: string;
  accepts(subject: string): boolean;
  /** True when it looks beyond the checkout and loopback. */
  reachesOut?(subject: string, host: Host): boolean;
  /** Throws when the fact cannot be read. */
  read(subject: string, host: Host): Promise<Found> | string;
}

const short = (hash: string): string => hash.slice(0, 16);

/** Also follows links, since a clone can point one anywhere. */
function isOutside(relative: string, { root }: Host): boolean {
  const file = path.resolve(root, relative);
  return !`${fs.existsSync(file) ? fs.realpathSync(file) : file}${path.sep}`.startsWith(root + path.sep);
}

/** `DIR:a,b`, or `a,b` alone. A drive's colon is part of the folder. */
function pathsOf(subject: string): { folder: string; paths: string[] } {
  const [, folder = "", list = ""] = /^(?:((?:[A-Za-z]:[\\/])?[^:]*):)?(.*)$/s.exec(subject) ?? [];
  return { folder, paths: list.split(",").flatMap((each) => each.trim() || []) };
}

/** By content: an edit moves it at once, and committing that edit does not move it again. */
async function readWorkingFiles(subject: string, { root, env }: Host): Promise<Found> {
  const { folder, paths } = pathsOf(subject);
  const repo = { root: path.resolve(root, folder), env };
  const list = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--"];
  const kernel = await loadKernel(env.BB_KERNEL);
  const listing: Listing = {};
  for (const each of paths) {
    const listed = await gitList(repo, [...list, each, ":(exclude,top).bundlebox/recom"]);
    const files = [...new Set(listed)].toSorted();
    const ids = await kernel.hash(repo.root, files);
    // git lists a submodule as one folder, and what changes inside it would go unseen.
    const hidden = files.find(
      (file, at) =>
        !ids[at] &&
        fs.existsSync(path.join(repo.root, file)) &&
        !fs.lstatSync(path.join(repo.root, file)).isSymbolicLink(),
    );
    if (hidden) throw new Error(`${hidden} cannot be read as a file; give a submodule a probe of its own`);
    if (!ids.some(Boolean)) return `${MISSING}: ${each}`;
    for (const [at, file] of files.entries()) if (ids[at]) listing[file] = ids[at];
  }
  return { value: short(createHash("sha256").update(JSON.stringify(listing)).digest("hex")), listing };
}

function addressOf(subject: string): URL | undefined {
  const url = httpUrl(`http://${/^\d+$/.test(subject) ? `localhost:${subject}` : subject}`);
  return /(?:^|:)[1-9]\d*$/.test(subject) ? url : undefined;
}

const overHttp = (form: string, bodyBytes?: number): Probe => ({
  form,
  // A record is committed, so it holds no login.
  accepts: (subject) => httpUrl(subject)?.password === "",
  reachesOut: (subject) => !isLoopback(new URL(subject)),
  async read(subject, { signal }) {
    const answer = await askUrl(new URL(subject), { timeoutMs: PROBE_MS, bodyBytes, signal });
    if ("failure" in answer) throw new Error(answer.failure);
    return [answer.status, short(answer.bodySha ?? "")].join(" ").trim();
  },
});

export const PROBES: Record<string, Probe> = {
  git_paths: {
    form: "git_paths:DIR:a,b",
    accepts: (subject) => pathsOf(subject).paths.length > 0,
    reachesOut: (subject, host) => isOutside(pathsOf(subject).folder, host),
    read: readWorkingFiles,
  },
  git_head: {
    form: "git_head:DIR",
    accepts: () => true,
    reachesOut: isOutside,
    read: (folder, { root, env }) => headCommit({ root: path.resolve(root, folder), env }),
  },
  file_sha: {
    form: "file_sha:PATH",
    accepts: Boolean,
    reachesOut: isOutside,
    async read(relative, { root, signal }) {
      const file = path.resolve(root, relative);
      if (!fs.existsSync(file)) return MISSING;
      if (!fs.statSync(file).isFile()) throw new Error("it is not a file");
      const hash = createHash("sha256");
      for await (const chunk of fs.createReadStream(file, { signal })) hash.update(chunk as Buffer);
      return short(hash.digest("hex"));
    },
  },
  http: overHttp("http:URL"),
  http_body: overHttp("http_body:URL", BODY_BYTES),
  port: {
    form: "port:[HOST:]N",
    accepts: (subject) => addressOf(subject) !== undefined,
    reachesOut: (subject) => !isLoopback(addressOf(subject) as URL),
    async read(subject) {
      const { hostname, port } = addressOf(subject) as URL;
      const name = hostname === "localhost" ? undefined : hostname.replaceAll(/[[\]]/g, "");
      return (await isPortOpen(Number(port || 80), name)) ? "open" : "closed";
    },
  },
  env: {
    form: "env:NAME",
    accepts: (name) => /^\w+$/.test(name),
    read: (name, { env }) => (env[name] ? "set" : "unset"),
  },
  ...ADB_PROBES,
};
