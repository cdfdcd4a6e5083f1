// Makes any amount of transcripts: a session of the pinned Claude Code and one of Codex, which read this
// repository's sources against the scripted API, are copied with new ids and dates.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { AGENTS } from "../e2e/support/agents.js";
import { scriptedAgent } from "../e2e/support/real-agent.js";
import { ROOT } from "../scripts/workspace.js";
import { git } from "./timing.js";

const FILES_READ = 40;
const DAYS = 90;
const PLACES = { claude: ".claude/projects", codex: ".codex/sessions" };
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

/** @typedef {{ name: string, text: string, billed: Record<string, number>, replies: number }} Recording */

/** @type {(agent: "claude" | "codex", folder: string) => Promise<Recording>} */
export async function record(agent, folder) {
  const [home, cwd] = [path.join(folder, "home"), path.join(folder, "project")];
  fs.mkdirSync(home, { recursive: true });
  fs.mkdirSync(cwd, { recursive: true });
  git(cwd, "init", "--quiet");
  const sources = git(ROOT, "ls-files", "packages/*/src/*.ts").trim().split("\n").slice(0, FILES_READ);
  for (const file of sources) fs.cpSync(path.join(ROOT, file), path.join(cwd, file));
  const turns = sources.map((file) => ({ text: `Next I will read ${file}.`, ...AGENTS[agent].read(file) }));
  const scripted = scriptedAgent(agent, home, [...turns, { text: "Done." }]);
  await scripted.ask("Read the sources.", cwd);
  const [name] = fs
    .readdirSync(path.join(home, PLACES[agent]), { recursive: true })
    .filter((file) => file.endsWith(".jsonl"))
    .map((file) => path.join(PLACES[agent], file));
  const text = fs.readFileSync(path.join(home, name), "utf8");
  return { name, text, billed: scripted.billed(), replies: scripted.requests().length };
}

/**
 * Adds copies of the recordings, in turn, until `corpus` has this size.
 * @type {(corpus: { home: string, bytes: number, sessions: number, replies: number, billed: Record<string, number> }, recordings: Recording[], bytes: number) => void}
 */
export function grow(corpus, recordings, bytes) {
  while (corpus.bytes < bytes) {
    const { name, text, billed, replies } = recordings[corpus.sessions++ % recordings.length];
    const mark = randomUUID();
    const shift = Math.floor((corpus.sessions * 0.618 * 86_400_000) % (DAYS * 86_400_000));
    /** @param {string} original */
    const copy = (original) =>
      original
        .replaceAll(UUID, (id) => mark.slice(0, 8) + id.slice(8))
        .replaceAll(/reply_(?=\d)/g, `msg_${mark.replaceAll("-", "").slice(0, 22)}_`)
        .replaceAll(/\d{4}-\d\d-\d\dT[\d:.]{12}Z/g, (time) =>
          new Date(Date.parse(time) - shift).toISOString(),
        )
        .replaceAll(/(?<="startTime":)\d+/g, (time) => String(time - shift));
    const file = path.join(corpus.home, copy(name));
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, copy(text));
    corpus.bytes += fs.statSync(file).size;
    corpus.replies += replies;
    for (const [key, tokens] of Object.entries(billed))
      corpus.billed[key] = (corpus.billed[key] ?? 0) + tokens;
  }
}
