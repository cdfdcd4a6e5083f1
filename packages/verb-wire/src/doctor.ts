import { type Diagnosis, type Host, isUserError, type Tap } from "@bundlebox/core";
import { PROBE_ANSWER, PROBE_VARIABLE } from "@bundlebox/lib-hook";
import { runProcess, shellArgv } from "@bundlebox/lib-process";
import { clip } from "@bundlebox/lib-text";
import { flagsOf } from "./report.ts";
import { type Standing, standings } from "./standing.ts";

export default (async (_request, host) => {
  try {
    const { wired } = await standings(host);
    return await Promise.all(
      wired.map(async (standing) => ({
        name: `wire ${standing.agent}`,
        ...(await diagnose(host, standing, wired)),
      })),
    );
  } catch (error) {
    if (!isUserError(error)) throw error;
    return [
      {
        name: "wire",
        state: "problem",
        detail: error.message,
        fix: "Put that right; the agent may not read it either.",
      },
    ];
  }
}) satisfies Tap<"doctor">;

async function diagnose(host: Host, standing: Standing, all: Standing[]): Promise<Omit<Diagnosis, "name">> {
  const { agent, scope, hook, outdated, trust } = standing;
  const flags = flagsOf(standing, [agent]);
  const rewire = `Run "${host.bin} wire${flags} --apply".`;
  const fault = hook && (await probe(host, hook));
  if (fault) return { state: "problem", detail: `its hook does not run: ${fault}`, fix: rewire };
  if (outdated.length > 0)
    return { state: "warning", detail: `out of date: ${outdated.join(", ")}`, fix: rewire };
  if (scope === "project" && all.some((other) => other.agent === agent && other.scope === "global")) {
    return {
      state: "warning",
      detail: "also wired for every project, so it loads the instructions twice",
      fix: `Run "${host.bin} unwire${flags} --apply".`,
    };
  }
  if (trust)
    return { state: "warning", detail: "its hook runs, but the agent has not called it yet", fix: trust };
  return { state: "ok", detail: hook ? `${scope}; its hook runs` : scope };
}

/** The command is the one on record, or else the one that `wire` would write. A repository's file could name anything. */
async function probe({ cwd, env, signal }: Host, command: string): Promise<string | undefined> {
  const { tail, exitCode } = await runProcess({
    argv: shellArgv(command, env),
    cwd,
    env: { ...env, [PROBE_VARIABLE]: "1" },
    input: "{}",
    timeoutSeconds: 30,
    signal,
  });
  if (tail.includes(PROBE_ANSWER)) return undefined;
  return clip(/.*Error.*/.exec(tail)?.[0] ?? (tail.trim() || `it ended with code ${exitCode}`), 300);
}
