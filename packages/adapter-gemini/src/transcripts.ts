import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import type { HookPayload, Transcripts, UsageRecord } from "@bundlebox/core";
import { asRecord, asRecords, asText, asTime, filesUnder, homeOf, readJson } from "@bundlebox/lib-agent";
import { decodeText } from "@bundlebox/lib-text";
import { activity } from "./activity.ts";
import { readDocument, usedOf } from "./chats.ts";

const TELLING = { tokens: "tokens", sessionId: "sessionId", messages: "$set.messages" };
const OTHERS = { id: "id", timestamp: "timestamp", model: "model", projectHash: "projectHash" };

interface State {
  session: string;
  folderKey: string;
}

/** `folder` is tmp/<slug>. */
function cwdOf(folder: string): string | undefined {
  const marker = path.join(folder, ".project_root");
  if (fs.existsSync(marker)) return decodeText(fs.readFileSync(marker)).trim();
  const projects = asRecord(readJson(path.join(folder, "..", "..", "projects.json")).projects);
  return Object.keys(projects).find((cwd) => projects[cwd] === path.basename(folder));
}

export default {
  find(env) {
    const all = path.join(env.GEMINI_CLI_HOME || homeOf(env), ".gemini", "tmp");
    const projects = fs.existsSync(all) ? fs.readdirSync(all) : [];
    return filesUnder(
      projects.map((name) => path.join(all, name, "chats")),
      /\.jsonl?$/,
    );
  },

  folderKey: (folder) => createHash("sha256").update(folder).digest("hex"),

  activity,

  async count({ file, state, lines }) {
    // chats/<file>, and sub-agents in chats/<session>/<file>.
    const parts = file.split(path.sep);
    const chats = parts.lastIndexOf("chats");
    const parent = chats < parts.length - 2 ? parts[chats + 1] : undefined;
    const cwd = cwdOf(parts.slice(0, chats).join(path.sep));
    const records: UsageRecord[] = [];
    const read: HookPayload[] = file.endsWith(".json") ? [readDocument(file)] : await lines(TELLING, OTHERS);
    for (const line of read) {
      state.session ??= asText(line.sessionId);
      state.folderKey ??= asText(line.projectHash);
      for (const { id, timestamp, model, tokens } of [line, ...asRecords(line.messages)]) {
        if (!tokens) continue;
        const time = asTime(timestamp);
        records.push({
          type: "reply",
          id: `${asText(id)} ${time}`,
          session: parent ?? state.session ?? path.parse(file).name,
          cwd,
          folderKey: state.folderKey ?? parts[chats - 1],
          isSubagent: parent !== undefined,
          time,
          model: asText(model) ?? "unknown",
          used: usedOf(tokens),
        });
      }
    }
    return records;
  },
} satisfies Transcripts<State>;
