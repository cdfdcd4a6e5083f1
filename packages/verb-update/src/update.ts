import { type PlannedCommand, UserError } from "@bundlebox/core";
import { runProcess } from "@bundlebox/lib-process";
import { ago } from "@bundlebox/lib-text";
import { holds, lastCheck, withoutCredentials } from "./latest.ts";
import { findSource, type Source } from "./source.ts";

interface Standing extends Pick<Source, "kind" | "source" | "revision"> {
  latest: string;
  checkedAt: string;
  isCurrent: boolean;
}

const command: PlannedCommand<Record<never, never>, Standing, { updated: boolean; revision: string }> = {
  effect: "write",

  async plan(_input, host) {
    const from = await findSource(host);
    const { latest, checkedAt } = await lastCheck(host, from);
    const { kind, revision } = from;
    return {
      kind,
      source: withoutCredentials(from.source),
      revision,
      latest,
      checkedAt,
      isCurrent: await holds(host, from, latest),
    };
  },
  renderPlan: ({ source, revision, latest, checkedAt, isCurrent }) =>
    isCurrent
      ? `Up to date with ${source}, checked ${ago(checkedAt)}.`
      : `${source} has ${latest.slice(0, 8)}, and this is ${revision.slice(0, 8)}; checked ${ago(checkedAt)}.`,
  nextAfterPlan: ({ isCurrent }) => (isCurrent ? undefined : "update --apply"),

  async apply({ isCurrent, revision }, host) {
    if (isCurrent) return { updated: false, revision };
    const { steps, folder } = await findSource(host);
    host.notify({ type: "progress", key: "update", text: "installing" });
    for (const argv of steps) {
      const { exitCode, tail } = await runProcess({
        argv,
        cwd: folder,
        env: host.env,
        signal: host.signal,
        timeoutSeconds: 3600,
      });
      if (exitCode !== 0)
        throw new UserError(
          `The update failed:\n${withoutCredentials(tail.slice(-1500))}`,
          "Put that right and run this again.",
        );
    }
    return { updated: true, revision: (await findSource(host)).revision };
  },
  render: ({ updated, revision }) => (updated ? `Updated to ${revision.slice(0, 8)}.` : ""),
  next: ({ updated }) => (updated ? "selftest" : undefined),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    update: typeof command;
  }
}
