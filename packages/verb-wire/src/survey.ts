// What is wired now. A checkout that was moved or cloned has no record, so its files and git are asked too.
import path from "node:path";
import { type Host, isUserError } from "@bundlebox/core";
import { gitBytes } from "@bundlebox/lib-git";
import { type Agent, describeAgents, isInside, isPlain, ownFiles, type Site } from "./agents.ts";
import { readFile, realPathOf } from "./disk.ts";
import { byFile, editsFor } from "./edits.ts";
import { exclusionsOf, relativeTo } from "./exclude.ts";
import { type Edit, OUR_NAME } from "./formats/format.ts";
import { readRecord, type WiringRecord } from "./record.ts";
import { rewrite, strip } from "./rewrite.ts";

export interface Survey {
  site: Site;
  all: Agent[];
  /** The record, with whatever it lacks worked out. */
  earlier: WiringRecord;
}

export async function survey(host: Host, site: Site): Promise<Survey> {
  const record = readRecord(site.bundleboxHome, site.root);
  const all = await describeAgents(host, site, () => true);
  const { known } = await editsFor(host, all, [], []);
  const earlier = record ?? { agents: [], hooks: {}, toldByHook: [], files: {}, folders: [] };
  const unrecorded = [...byFile(known)].filter(([file]) => isInside(site, file) && !earlier.files[file]);
  for (const [file, possible] of unrecorded) {
    const edits = presentIn(readFile(file, false), possible);
    if (edits.length > 0) await recover(host, { site, all, earlier }, file, edits);
  }
  const signs = unrecorded
    .map(([file]) => file)
    .filter((file) => earlier.files[file] && !(record && earlier.inherited?.includes(file)));
  earlier.agents = agentsIn(all, earlier, signs).map(({ name }) => name);
  // Which files an agent loads depends on which were there before us.
  const predatesUs = (file: string): boolean => earlier.files[file]?.residue?.wasAbsent === false;
  return { site, all: await describeAgents(host, site, predatesUs), earlier };
}

/** A file that cannot be parsed is reported when it is to be changed. */
function presentIn(text: string | undefined, edits: Edit[]): Edit[] {
  if (!text?.includes(OUR_NAME)) return [];
  return unlessUnusable(() => edits.filter((edit) => strip(text, [edit]).found.length > 0)) ?? [];
}

function unlessUnusable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (isUserError(error)) return undefined;
    throw error;
  }
}

async function recover(
  host: Host,
  { site, all, earlier }: Survey,
  file: string,
  edits: Edit[],
): Promise<void> {
  const { root } = site;
  const committed = root && (await committedText(host, relativeTo(root, file)));
  const isInherited = presentIn(committed, edits).length > 0;
  if (isInherited) earlier.inherited = [...new Set([...(earlier.inherited ?? []), file])];
  const predatesUs = committed !== undefined && !isInherited;
  // Those that `wire` makes for hooks and servers are always listed.
  const mustBeListed = root && !isInherited && ownFiles(all).includes(file);
  const wasAbsent = !predatesUs && (!mustBeListed || (await exclusionsOf(host)).lists(file));
  const replayed = predatesUs ? unlessUnusable(() => rewrite(committed, edits, edits, undefined)) : undefined;
  earlier.files[file] = { edits, residue: replayed?.residue ?? { wasAbsent, of: "", splices: [] } };
  if (!root || !wasAbsent) return;
  for (let folder = path.dirname(file); folder.length > root.length; folder = path.dirname(folder))
    earlier.folders.push(folder);
}

/** Git fails for a file that is not committed, and where nothing is. */
function committedText(host: Host, relative: string): Promise<string | undefined> {
  return gitBytes(host, ["cat-file", "blob", `HEAD:${relative}`]).then(String, () => undefined);
}

/** Those on record, and those that the unrecorded files in `signs` were wired for. */
function agentsIn(all: Agent[], { agents, inherited = [] }: WiringRecord, signs: string[]): Agent[] {
  const holdsOurs = (file: string): boolean => signs.includes(realPathOf(file));
  // Agents may share a file of servers, but never one of hooks.
  const marked = all.filter(
    ({ name, hooks, settings }) =>
      agents.includes(name) || (hooks.length > 0 ? hooks : settings).some(({ file }) => holdsOurs(file)),
  );
  const isUnclaimed = (file: string): boolean =>
    holdsOurs(file) &&
    !inherited.includes(file) &&
    !marked.some(({ instructions }) => instructions.includes(file));
  return [...marked, ...all.filter((agent) => isPlain(agent) && agent.instructions.some(isUnclaimed))];
}
