import fs from "node:fs";
import type { Activity, Host } from "@bundlebox/core";
import type { Database } from "@bundlebox/core/storage";
import { fileLister } from "./queries.ts";
import { totalTokens } from "./spending.ts";

export async function activityOf(
  host: Host,
  database: Database,
  agent: string,
  session: string,
): Promise<Activity[] | null> {
  const files = fileLister(database)(agent, session).filter((file) => fs.existsSync(file));
  if (files.length === 0) return null;
  const part = await host.load("adapters", agent, "transcripts");
  const all: Activity[] = [];
  const inEarlierFiles = new Set<string>();
  for (const file of files) {
    const items = (await part.activity?.(file, session)) ?? [];
    for (const item of items) if (item.time > 0 && !inEarlierFiles.has(keyOf(item))) all.push(item);
    for (const item of items) inEarlierFiles.add(keyOf(item));
  }
  const { started } = database
    .prepare("SELECT started FROM usage_sessions WHERE agent = ? AND id = ?")
    .get(agent, session) as { started: number | null };
  const own = withoutInherited(
    all.toSorted((a, b) => a.time - b.time),
    started ?? Infinity,
  );
  return own.length > 0 ? own : null;
}

function keyOf(item: Activity): string {
  return `${item.type} ${item.time} ${item.actor} ${"id" in item ? item.id : ""}`;
}

/** A fork begins with a copy of its parent's history, whose replies were counted there. */
function withoutInherited(all: Activity[], started: number): Activity[] {
  const lastCopy = all.findLastIndex(
    (item) => item.type === "reply" && item.time < started && totalTokens(item.used) > 0,
  );
  if (lastCopy < 0) return all;
  const first = all.findIndex(({ type }, at) => at > lastCopy && (type === "prompt" || type === "reply"));
  return first < 0 ? [] : all.slice(first);
}
