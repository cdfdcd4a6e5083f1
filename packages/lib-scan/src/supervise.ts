// Detectors run in a worker thread, because nothing else can stop one that loops or backtracks for ever.
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { type Host, messageOf, type Notice, type ScanResult, UserError } from "@bundlebox/core";
import { maskSecrets } from "@bundlebox/lib-secrets";
import type { ProjectRequest } from "./view.ts";

export interface ScanJob extends Pick<ProjectRequest, "commit"> {
  /** The open findings. They are fetched while the worker starts. */
  findings?(): ProjectRequest["findings"];
  /** Each with the absolute path of its entry file. */
  detectors: { name: string; entry: string }[];
  secondsEach: number;
}

export interface WorkerInput extends Omit<ScanJob, "findings"> {
  host: Pick<Host, "root" | "mainRoot" | "env" | "config">;
  /** Undefined where it cannot be written. */
  cacheFolder: string | undefined;
}

export type WorkerMessage =
  | { type: "running"; name: string | undefined }
  | { type: "notice"; notice: Notice }
  | { type: "done"; result: ScanResult }
  | { type: "failed"; message: string; fix: string };

type Failure = ScanResult["errors"][number];

/** A detector that overruns or brings the thread down becomes an error row, and the others start again without it. */
export async function superviseScan(host: Host, job: ScanJob): Promise<ScanResult> {
  const outcome = await runWorker(host, job);
  if ("findings" in outcome) return outcome;
  const rest = await superviseScan(host, {
    ...job,
    detectors: job.detectors.filter(({ name }) => name !== outcome.detector),
  });
  return { ...rest, errors: [outcome, ...rest.errors] };
}

async function runWorker(host: Host, { findings, ...job }: ScanJob): Promise<ScanResult | Failure> {
  host.signal.throwIfAborted();
  const { root, mainRoot, env, config } = host;
  const workerData: WorkerInput = {
    ...job,
    host: { root, mainRoot, env: { ...env }, config },
    cacheFolder: cacheFolderOf(host),
  };
  // What a detector prints would break --json, so its standard output goes nowhere.
  const worker = new Worker(createRequire(import.meta.url).resolve("@bundlebox/lib-scan/worker"), {
    workerData,
    stdout: true,
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
  worker.stdout.resume();
  const finished = new AbortController();
  const spent = new Map<string, number>();
  let running: { name: string; since: number; timer: NodeJS.Timeout } | undefined;

  try {
    return await new Promise((resolve, reject) => {
      const blame = (message: string): void =>
        running
          ? resolve({ detector: running.name, message: maskSecrets(message) })
          : reject(new Error(`The scan stopped: ${message}`));
      const nowRunning = (name: string | undefined): void => {
        if (running) spent.set(running.name, (spent.get(running.name) ?? 0) + Date.now() - running.since);
        clearTimeout(running?.timer);
        running = undefined;
        if (name === undefined) return;
        const overrun = (): void => blame(`it ran for over ${job.secondsEach} s (detectors.timeout_s)`);
        running = {
          name,
          since: Date.now(),
          timer: setTimeout(overrun, job.secondsEach * 1000 - (spent.get(name) ?? 0)),
        };
      };
      worker.on("message", (message: WorkerMessage) => {
        if (message.type === "running") nowRunning(message.name);
        else if (message.type === "notice") host.notify(message.notice);
        else if (message.type === "done") resolve(message.result);
        else reject(new UserError(message.message, message.fix));
      });
      // oxlint-disable-next-line unicorn/require-post-message-target-origin
      worker.postMessage(findings?.() ?? []);
      worker.on("error", (error) => blame(messageOf(error)));
      worker.on("exit", () => blame("it ended without an answer"));
      host.signal.addEventListener("abort", () => reject(host.signal.reason), { signal: finished.signal });
    });
  } finally {
    finished.abort();
    clearTimeout(running?.timer);
    worker.removeAllListeners("message");
    void worker.terminate();
  }
}

function cacheFolderOf(host: Host): string | undefined {
  try {
    return host.stateFolder("cache");
  } catch (error) {
    host.log.debug({ cause: messageOf(error) }, "the scan has no cache");
    return undefined;
  }
}
