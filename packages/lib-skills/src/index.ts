import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { type Host, messageOf } from "@bundlebox/core";
import { decodeText } from "@bundlebox/lib-text";
import { parseYamlFile } from "@bundlebox/lib-yaml";

const LARGEST_BYTES = 256 * 1024;
const FRONT_MATTER = /^---[ \t]*\n(.*?)\n---[ \t]*(?:\n|$)/s;

export interface Skill {
  name: string;
  summary: string;
  source: "workspace" | "home" | "plugin";
  /** Its SKILL.md. */
  file: string;
  body: string;
}

export interface FoundSkills {
  /** Sorted by name. */
  skills: Skill[];
  problems: { file: string; message: string }[];
}

type Candidate = Omit<Skill, "summary" | "body"> & { summary?: string };

/** Of two with one name, the workspace's beats the home folder's, which beats a plugin's. */
export function findSkills(host: Host, workspace = host.root): FoundSkills {
  const candidates = [
    ...inFolder(workspace, "workspace"),
    ...inFolder(host.env.HOME || os.homedir(), "home"),
    ...host.list("skills").map(({ name, summary, plugin, entry = "" }): Candidate => {
      const folder = host.plugins.find((each) => each.name === plugin)?.folder ?? "";
      return { name, summary, source: "plugin", file: path.join(folder, entry) };
    }),
  ];
  const skills = new Map<string, Skill>();
  const problems: FoundSkills["problems"] = [];
  for (const candidate of candidates) {
    try {
      if (!skills.has(candidate.name)) skills.set(candidate.name, readSkill(candidate));
    } catch (fault) {
      problems.push({ file: candidate.file, message: messageOf(fault).split("\n", 1)[0] ?? "" });
    }
  }
  return { skills: [...skills.values()].toSorted((a, b) => (a.name < b.name ? -1 : 1)), problems };
}

function inFolder(top: string, source: Skill["source"]): Candidate[] {
  const folder = path.join(top, ".agents", "skills");
  if (!fs.existsSync(folder) || !fs.statSync(folder).isDirectory()) return [];
  return fs
    .readdirSync(folder)
    .map((name) => ({ name, source, file: path.join(folder, name, "SKILL.md") }))
    .filter(({ file }) => fs.existsSync(file));
}

function readSkill(candidate: Candidate): Skill {
  const stats = fs.statSync(candidate.file);
  if (!stats.isFile() || stats.size > LARGEST_BYTES)
    throw new Error(`It is not a file of up to ${LARGEST_BYTES / 1024} KiB.`);
  const text = decodeText(fs.readFileSync(candidate.file)).replaceAll(/\r\n?/g, "\n").trimStart();
  const [whole = "", front = ""] = FRONT_MATTER.exec(text) ?? [];
  const summary = candidate.summary ?? descriptionIn(front);
  if (typeof summary !== "string" || summary.trim() === "")
    throw new Error('It needs a "description" between two lines of "---" at its top.');
  return {
    ...candidate,
    summary: summary.replaceAll(/\s+/g, " ").trim(),
    body: text.slice(whole.length).trim(),
  };
}

function descriptionIn(frontMatter: string): unknown {
  const read = parseYamlFile(frontMatter);
  if ("error" in read) throw new Error(`Its front matter ${read.error}.`);
  return (read.value as { description?: unknown } | null)?.description;
}
