import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Change, FinishRequest, Host } from "@bundlebox/core";
import { POLICY_FILE, policyAt, policyCommands } from "@bundlebox/lib-bound";
import { openTree } from "@bundlebox/lib-git";
import { quote } from "shell-quote";
import { isRunnerSetting, scriptsRunBy } from "./harness.ts";

/** These run nothing of the project's. */
const SELF_CONTAINED = ["git", "budget"];

/** Changes to the policy, or to what its collectors run. A collector has no base version to be crossed with. */
export async function policyEditsOf(
  { lane, head, changes }: FinishRequest,
  harnessChanges: Change[],
  host: Host,
): Promise<Change[]> {
  const policy = await policyAt(host, lane.base);
  if (!policy) return [];
  const deciding = new Set([POLICY_FILE]);
  const commands = policyCommands(policy).filter(
    ({ name }) => !SELF_CONTAINED.includes(policy.collectors[name]?.type ?? ""),
  );
  const [before, after] = [await openTree(host, lane.base), await openTree(host, head)];
  for (const { argv, cwd } of commands) {
    const step = { command: quote(argv), cwd };
    const [was, now] = [await scriptsRunBy(step, before), await scriptsRunBy(step, after)];
    for (const file of was.files) deciding.add(file);
    if (!isDeepStrictEqual(was.packageScripts, now.packageScripts))
      deciding.add(path.posix.join(cwd, "package.json"));
    for (const { path: file } of harnessChanges)
      if (isRunnerSetting(file) || file.endsWith("pyproject.toml")) deciding.add(file);
  }
  return changes.filter((change) => deciding.has(change.path));
}
