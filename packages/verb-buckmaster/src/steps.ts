// Boils a session down to what the expert needs. No prompt, output or argument leaves here.
import { createHash } from "node:crypto";
import path from "node:path";
import type { Activity, Host } from "@bundlebox/core";
import type { Step } from "@bundlebox/expert-bridge";
import { type Call, deedsOf, eachRecentSession, shapesOf } from "@bundlebox/lib-activity";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { clip } from "@bundlebox/lib-text";

export interface SessionSteps {
  id: string;
  ended: number;
  threads: Step[][];
}

type CallStep = Step & { type: "call" };

const FILE_NAME = /[\w-]{1,80}\.\w{1,8}\b/g;
const SEARCHED_FOR_NAMES = 20_000;

export function readSteps(host: Host, since: string): Promise<SessionSteps[]> {
  return eachRecentSession(host, since, ({ id, cwd, threads }) => ({
    id,
    ended: Math.max(...threads.map((thread) => thread.at(-1)?.time ?? 0)),
    threads: threads.map((thread) => stepsOf(host, thread, cwd ?? host.root)),
  }));
}

function stepsOf(host: Host, thread: Activity[], cwd: string): Step[] {
  const steps: Step[] = [];
  const waiting = new Map<string, CallStep>();
  const named = new Set<string>();
  /** Its names count only once the next result has come: a read that it prompted could not have been batched. */
  let latestResult = "";
  const note = (text: string): void => {
    for (const name of text.slice(0, SEARCHED_FOR_NAMES).match(FILE_NAME) ?? []) named.add(name);
  };

  for (const item of thread) {
    if (item.type === "reply")
      steps.push({ type: "reply", context: item.used.input + item.used.cacheRead + item.used.cacheWrite });
    else if (item.type === "tool-call") {
      const step = stepOf(host, item, cwd);
      step.foreseen =
        step.paths.length > 0 && step.paths.every((file) => named.has(path.posix.basename(file)));
      waiting.set(item.id, step);
      steps.push(step);
    } else if (item.type === "tool-result") {
      note(latestResult);
      latestResult = item.text;
      // Times and ids differ between two runs that say the same.
      const result = item.text.trim() && digest(item.text.replaceAll(/\b[\da-f]*\d[\da-f]*/g, ""));
      Object.assign(waiting.get(item.id) ?? {}, {
        characters: item.text.length,
        failed: item.isError,
        result,
      });
    } else {
      if ("text" in item) note(item.text);
      if (item.type !== "context") steps.push({ type: item.type });
    }
  }
  return steps;
}

function stepOf(host: Host, item: Call, cwd: string): CallStep {
  const { call, tool, input } = item;
  const deeds = deedsOf(item, { bin: host.bin, tools: [] });
  const shapes = call.kind === "shell" ? shapesOf(call.command) : [];
  const has = (type: string): boolean => deeds.some((deed) => deed.type === type);
  // A line that also runs something is a command, whatever it reads.
  const isLookup = shapes.length <= deeds.length;
  let kind: CallStep["kind"] = call.kind === "shell" ? "shell" : "other";
  if (has("edit")) kind = "edit";
  else if (isLookup && has("open")) kind = "read";
  else if (isLookup && has("search")) kind = "search";
  const paths = deeds.flatMap((deed) =>
    "file" in deed ? maskSecrets(path.relative(cwd, path.resolve(cwd, deed.file)).replaceAll("\\", "/")) : [],
  );
  const subject = kind === "read" ? paths.join(", ") : shapes.map(({ text }) => text).join("; ") || tool;
  const key = digest(JSON.stringify(call.kind === "other" ? [tool, input] : call));
  return {
    type: "call",
    kind,
    key,
    subject: clip(subject, 200),
    paths,
    characters: 0,
    result: "",
    failed: false,
    foreseen: false,
  };
}

function digest(text: string): string {
  return createHash("sha1").update(text).digest("hex").slice(0, 12);
}
