// OpenCode keeps sessions in SQLite. Older versions kept a JSON file for each session, message and part.
import fs from "node:fs";
import path from "node:path";
import type { HookPayload } from "@bundlebox/core";
import { asRecord, asText, readJson } from "@bundlebox/lib-agent";
import { decodeText } from "@bundlebox/lib-text";

export interface Message {
  id: string;
  /** The session at the top, and the sub-agent's own if it is one's. */
  session: string;
  actor?: string;
  cwd?: string;
  data: HookPayload;
}

/** Each session with the one at the top of its chain of parents. */
export const ROOTS = `WITH RECURSIVE roots (id, root, cwd) AS (
  SELECT id, id, directory FROM session WHERE parent_id IS NULL OR parent_id NOT IN (SELECT id FROM session)
  UNION ALL SELECT session.id, root, cwd FROM session JOIN roots ON parent_id = roots.id)`;

export async function queryDatabase<Row>(
  file: string,
  query: string,
  value: string | number,
): Promise<Row[]> {
  const { DatabaseSync } = await import("@photostructure/sqlite");
  const database = new DatabaseSync(file, { readOnly: true, timeout: 5000 });
  try {
    return database.prepare(query).all(value) as Row[];
  } finally {
    database.close();
  }
}

/** `file` is storage/message/<session>/<message>.json, and sessions are storage/session/<project>/<session>.json. */
export function olderMessage(file: string): Message {
  const folder = path.join(file, "../../../session");
  const projects = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  const own = path.basename(path.dirname(file));
  const chain: string[] = [];
  let cwd: string | undefined;
  for (let id: string | undefined = own; id && !chain.includes(id);) {
    chain.push(id);
    const places: string[] = projects.map((project) => path.join(folder, project, `${id}.json`));
    const { parentID, directory } = readJson(places.find((place) => fs.existsSync(place)) ?? "");
    [id, cwd] = [asText(parentID), asText(directory) ?? cwd];
  }
  const data = asRecord(JSON.parse(decodeText(fs.readFileSync(file))));
  const actor = chain.length > 1 ? own : undefined;
  return { id: path.basename(file, ".json"), session: chain.at(-1) ?? own, actor, cwd, data };
}
