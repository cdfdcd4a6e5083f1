import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { type Detector, type Finding, isUserError, messageOf, type ScanResult } from "@bundlebox/core";
import type { IndexHost } from "@bundlebox/lib-index";
import { type Loaded, runDetectors, type Watch } from "./run.ts";
import type { WorkerInput, WorkerMessage } from "./supervise.ts";

const { host: given, cacheFolder, detectors, commit } = workerData as WorkerInput;
// oxlint-disable-next-line unicorn/require-post-message-target-origin
const send = (message: WorkerMessage): void => parentPort?.postMessage(message);

const host: IndexHost = {
  ...given,
  signal: new AbortController().signal,
  log: { debug() {} },
  notify: (notice) => send({ type: "notice", notice }),
  stateFolder() {
    if (cacheFolder === undefined) throw new Error("the cache cannot be written");
    return cacheFolder;
  },
};

const watch: Watch = async (name, work) => {
  send({ type: "running", name });
  try {
    return await work();
  } finally {
    send({ type: "running", name: undefined });
  }
};

/** Installing or editing a plugin changes the files beside its entry. */
function stampOf(entry: string): string {
  const folder = path.dirname(entry);
  const stats = fs
    .readdirSync(folder)
    .map((name) => `${name} ${fs.lstatSync(path.join(folder, name)).ctimeMs}`);
  return createHash("sha1")
    .update([entry, ...stats].join("\n"))
    .digest("hex");
}

async function load(name: string, entry: string): Promise<Loaded> {
  const { default: detector } = (await import(pathToFileURL(entry).href)) as { default?: Detector };
  if (!detector?.messages) throw new Error(`${entry} does not export a detector by default`);
  return { name, detector, stamp: stampOf(entry) };
}

const loaded: Loaded[] = [];
const errors: ScanResult["errors"] = [];
for (const { name, entry } of detectors) {
  await watch(name, async () => loaded.push(await load(name, entry))).catch((error: unknown) =>
    errors.push({ detector: name, message: `it failed to load: ${messageOf(error)}` }),
  );
}
const [findings] = (await once(parentPort as MessagePort, "message")) as [Finding[]];
try {
  const result = await runDetectors(host, loaded, { commit, findings }, watch);
  send({ type: "done", result: { ...result, errors: [...errors, ...result.errors] } });
} catch (error) {
  if (!isUserError(error)) throw error;
  send({ type: "failed", message: error.message, fix: error.fix });
}
