import { randomUUID } from "node:crypto";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { endTree, TAG_VARIABLE } from "./tree.ts";

export interface ProcessRequest {
  argv: string[];
  cwd: string;
  /** The whole environment: nothing is inherited. */
  env: Readonly<Record<string, string | undefined>>;
  timeoutSeconds: number;
  signal?: AbortSignal;
  input?: string;
  onLine?(line: string, stream: "stdout" | "stderr"): void;
  /** Past this much output the process counts as flooding and is ended. */
  maxOutputBytes?: number;
  /** Its job is to start something, so if it exits by itself, what it started stays. */
  leavesRunning?: boolean;
}

export interface ProcessResult {
  ended: "exited" | "cannot-start" | "timeout" | "flood" | "interrupted";
  /** Null when a signal ended it. */
  exitCode: number | null;
  /** The end of both streams together. */
  tail: string;
}

export const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
/** Longer lines are dropped, so that output with no line ends cannot fill memory. */
const MAX_LINE_LENGTH = 8 * 1024 * 1024;
const TAIL_LENGTH = 16_000;
/** setTimeout takes a longer wait to mean none at all. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Runs a program to its end. However it ends, nothing that it started is left running, unless that is asked for. */
export async function runProcess(request: ProcessRequest): Promise<ProcessResult> {
  const { argv, cwd, signal, maxOutputBytes = MAX_OUTPUT_BYTES } = request;
  const { execa } = await import("execa");
  if (signal?.aborted) return { ended: "interrupted", exitCode: null, tail: "" };

  // Extending the caller's tag means that ending by that one finds this tree too.
  const tag = `${request.env[TAG_VARIABLE] ?? ""}${randomUUID()}/`;
  const child = execa(argv[0] ?? "", argv.slice(1), {
    cwd,
    env: { ...request.env, [TAG_VARIABLE]: tag },
    extendEnv: false,
    input: request.input ?? "",
    buffer: false,
    reject: false,
    detached: process.platform !== "win32",
  });
  if (child.pid === undefined) {
    return { ended: "cannot-start", exitCode: null, tail: (await child).originalMessage ?? "" };
  }

  const result: ProcessResult = { ended: "exited", exitCode: null, tail: "" };
  const stop = (why: ProcessResult["ended"]): void => {
    if (result.ended !== "exited") return;
    result.ended = why;
    void endTree(tag, child.pid);
  };
  let outputLength = 0;
  let listenerError: unknown;
  const drained = (["stdout", "stderr"] as const).map((name) =>
    readLines(child[name], {
      onChunk(chunk) {
        result.tail = (result.tail + chunk).slice(-TAIL_LENGTH);
        outputLength += chunk.length;
        if (outputLength > maxOutputBytes) stop("flood");
        return outputLength <= maxOutputBytes && request.onLine !== undefined;
      },
      onLine(line) {
        try {
          request.onLine?.(line, name);
        } catch (error) {
          listenerError ??= error;
          stop("interrupted");
        }
      },
    }),
  );

  const interrupt = (): void => stop("interrupted");
  const timer = setTimeout(() => stop("timeout"), Math.min(request.timeoutSeconds * 1000, LONGEST_TIMER_MS));
  signal?.addEventListener("abort", interrupt);
  result.exitCode = await new Promise((resolve) => child.once("exit", resolve));
  clearTimeout(timer);
  signal?.removeEventListener("abort", interrupt);

  if (!request.leavesRunning || result.ended !== "exited") await endTree(tag, child.pid);
  // Something that escaped could hold the pipes open for ever.
  await Promise.race([Promise.all(drained), sleep(2000, undefined, { ref: false })]);
  child.stdout.destroy();
  child.stderr.destroy();
  if (listenerError) throw listenerError;
  return result;
}

function readLines(
  stream: Readable,
  listeners: { onChunk(chunk: string): boolean; onLine(line: string): void },
): Promise<void> {
  let pending: string | undefined = "";
  stream.setEncoding("utf8").on("data", (chunk: string) => {
    if (!listeners.onChunk(chunk)) return;
    const pieces = chunk.split("\n");
    const unfinished = pieces.pop() ?? "";
    for (const piece of pieces) {
      if (pending !== undefined) listeners.onLine((pending + piece).replace(/\r$/, ""));
      pending = "";
    }
    pending = pending === undefined || pending.length > MAX_LINE_LENGTH ? undefined : pending + unfinished;
  });
  return new Promise((resolve) => {
    stream.once("close", () => {
      if (pending) listeners.onLine(pending);
      resolve();
    });
  });
}
