import type { Change, FinishRequest, Host } from "@bundlebox/core";
import { type Kernel, loadKernel } from "@bundlebox/kernel";
import { commitWith, listTree, openTree, readTextAt, type Replacement } from "@bundlebox/lib-git";
import { TRIAL_PREFIX } from "@bundlebox/lib-lane";
import { harnessMatcher } from "./harness.ts";
import { splicerFor } from "./splice.ts";

/** The lane and its base, crossed. */
export interface Crossing {
  /** The lane's changes to the harness. */
  harnessChanges: Change[];
  /** The lane changed something besides the harness. */
  isCodeEdited: boolean;
  /** The lane's code under the base's harness. */
  oldTests: string;
  /** The base's code under the lane's harness. */
  oldCode: string;
}

export async function cross({ lane, head, changes }: FinishRequest, host: Host): Promise<Crossing> {
  const isHarness = await harnessMatcher(lane.checks, await openTree(host, lane.base));
  const entriesOf = async (commit: string): Promise<Map<string, Replacement>> =>
    new Map((await listTree(host, commit)).map((entry) => [entry.path, entry]));
  const [onBase, onHead] = [await entriesOf(lane.base), await entriesOf(head)];
  let loaded: Promise<Kernel> | undefined;
  const kernel = (): Promise<Kernel> => (loaded ??= loadKernel(host.env.BB_KERNEL));

  const harnessChanges: Change[] = [];
  const harnessOnly = new Set<string>();
  const fromBase: Replacement[] = [];
  const fromHead: Replacement[] = [];
  for (const change of changes) {
    const { path, status } = change;
    if (isHarness(path)) {
      harnessChanges.push(change);
      fromBase.push(onBase.get(path) ?? { path });
      fromHead.push(onHead.get(path) ?? { path });
      continue;
    }
    const splice = splicerFor(path);
    if (!splice || status === "added") continue;
    const [before = "", after = ""] = [
      await readTextAt(host, lane.base, path),
      await readTextAt(host, head, path),
    ];
    // A file that no longer parses has no harness to tell apart, and fails the checks by itself.
    const spliced = async (code: string, harness: string): Promise<string> =>
      (async () => splice(code, harness, kernel))().catch(() => code);
    const oldCode = await spliced(before, after);
    if (oldCode === before) continue;
    harnessChanges.push(change);
    if (status === "deleted") continue;
    fromHead.push({ path, mode: "100644", text: oldCode });
    const oldTests = await spliced(after, before);
    fromBase.push({ path, mode: "100644", text: oldTests });
    if (squeezed(oldCode) === squeezed(after)) harnessOnly.add(path);
  }

  // Both sit on the base, so that neither can be taken for more work on the lane's branch.
  const parent = lane.base;
  return {
    harnessChanges,
    isCodeEdited: changes.some(({ path }) => !isHarness(path) && !harnessOnly.has(path)),
    oldTests: await commitWith(
      host,
      { source: head, parent, message: `${TRIAL_PREFIX}the lane's code under the base's tests` },
      fromBase,
    ),
    oldCode: await commitWith(
      host,
      { source: parent, parent, message: `${TRIAL_PREFIX}the base's code under the lane's tests` },
      fromHead,
    ),
  };
}

/** Splicing moves lines and respaces them, which is no change of code. */
function squeezed(text: string): string {
  return text
    .split("\n")
    .map((line) => line.replaceAll(/[\s,]/g, ""))
    .filter(Boolean)
    .toSorted()
    .join("\n");
}
