// From the agents that are to be wired, to the edits that their files need.
import fs from "node:fs";
import path from "node:path";
import type { Host } from "@bundlebox/core";
import { decodeText } from "@bundlebox/lib-text";
import type { Agent } from "./agents.ts";
import { choosePlaces } from "./choose.ts";
import { readFile, realPathOf } from "./disk.ts";
import type { Edit } from "./formats/format.ts";
import { isOurFile, sealed } from "./formats/text.ts";
import { instructionsFor } from "./instructions.ts";

export interface Edits {
  /** All that could be in a file, for any agent. */
  known: Edit[];
  /** What each wired agent needs. Agents that share a file list the same edit. */
  byAgent: Map<string, Edit[]>;
  toldByHook: string[];
  notes: string[];
}

/** The files in `staying` keep what they hold of ours, whoever is wired. */
export async function editsFor(host: Host, all: Agent[], wired: Agent[], staying: string[]): Promise<Edits> {
  const told = await host.hooks.waterfall("outgoingText", instructionsFor(host.bin), {});
  const skills = shippedSkills(host);
  const blocksIn = (files: string[]): Edit[] =>
    files.map((file) => ({ type: "block", file, text: told, comment: "html" }));
  const skillsIn = (folders: string[]): Edit[] =>
    folders.flatMap((folder) =>
      skills.map(({ name, text }) => ({ type: "file", file: path.join(folder, name, "SKILL.md"), text })),
    );

  const instructionFiles = choosePlaces(
    wired.map(({ instructions, startTakesContext }) => ({
      loads: instructions,
      hasOtherWay: startTakesContext,
    })),
    staying,
    wired.flatMap(({ shadowing = [] }) => shadowing),
  );
  const skillFolders = choosePlaces(
    wired.map((agent) => ({ loads: agent.skills })),
    [...new Set(wired.flatMap((agent) => agent.skills))].filter((folder) =>
      skillsIn([folder]).some(({ file }) => staying.includes(realPathOf(file))),
    ),
  );
  const untold = wired.filter(
    ({ instructions }) => !instructions.some((file) => instructionFiles.includes(file)),
  );
  const servesMcp = host.list("commands").some(({ name }) => name === "mcp");
  const editsOf = (agent: Agent): Edit[] => [
    ...blocksIn(agent.instructions.filter((file) => instructionFiles.includes(file))),
    ...hooksOf(agent),
    ...agent.settings.filter(({ type }) => servesMcp || type !== "member"),
    ...skillsIn(agent.skills.filter((folder) => skillFolders.includes(folder))).filter(
      (edit) => !isUsers(edit),
    ),
  ];

  return {
    known: all.flatMap((agent) => [
      ...blocksIn(agent.instructions),
      ...hooksOf(agent),
      ...agent.settings,
      ...skillsIn(agent.skills),
    ]),
    byAgent: new Map(wired.map((agent) => [agent.name, editsOf(agent)])),
    toldByHook: untold.filter(({ startTakesContext }) => startTakesContext).map(({ name }) => name),
    notes: [
      ...untold
        .filter(({ startTakesContext }) => !startTakesContext)
        .map(
          ({ name }) => `${name} gets no instructions: its file would hide one of yours from another agent.`,
        ),
      ...skillsIn(skillFolders)
        .filter(isUsers)
        .map(({ file }) => `${file} is a skill of your own, and is left as it is.`),
    ],
  };
}

function shippedSkills(host: Host): { name: string; text: string }[] {
  return host.list("skills").map(({ name, plugin, entry = "" }) => {
    const folder = host.plugins.find((each) => each.name === plugin)?.folder ?? "";
    return { name, text: sealed("SKILL.md", decodeText(fs.readFileSync(path.join(folder, entry)))) };
  });
}

function hooksOf({ hooks }: Agent): Edit[] {
  return hooks.map((edit) => (edit.type === "file" ? { ...edit, text: sealed(edit.file, edit.text) } : edit));
}

function isUsers({ file }: Edit): boolean {
  return fs.existsSync(file) && !isOurFile(readFile(file, false) ?? "");
}

export function byFile(edits: Edit[]): Map<string, Edit[]> {
  const files = new Map<string, Edit[]>();
  for (const edit of new Map(edits.map((each) => [JSON.stringify(each), each])).values()) {
    const file = realPathOf(edit.file);
    files.set(file, [...(files.get(file) ?? []), edit]);
  }
  return files;
}
