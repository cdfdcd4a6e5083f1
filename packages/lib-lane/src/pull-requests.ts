// Gives a command that runs lanes `--pr`. The work itself is `git pr`'s, called through the host.
import {
  type Fields,
  type Host,
  type InputOf,
  isUserError,
  type PlannedCommand,
  UserError,
} from "@bundlebox/core";
import { count } from "@bundlebox/lib-text";
import type { LaneReport, RunPlan, RunReport } from "./report.ts";

declare module "@bundlebox/core" {
  interface EntryTypes {
    /** The GitHub issue that the run's task came from. */
    "run.issue": { number: number };
  }
}

const PR_INPUT = {
  pr: { type: "boolean", default: false, summary: "Push each proven lane and open a draft pull request" },
  allowUnproven: {
    type: "boolean",
    default: false,
    summary: "With --pr, also open unproven lanes, as labelled drafts",
  },
} as const;

type Plan = RunPlan & { pr?: { allowUnproven: boolean; repository?: string } };

export interface Opened {
  lane: string;
  url: string | null;
  /** Why there is none. */
  reason?: string;
}

type Report = RunReport & { pullRequests?: Opened[] };

export function withPullRequests<S extends Fields>(
  command: PlannedCommand<S, RunPlan, RunReport>,
): PlannedCommand<S & typeof PR_INPUT, Plan, Report> {
  return {
    effect: command.effect,
    input: { ...(command.input as S), ...PR_INPUT },

    async plan(given, host) {
      const { pr, allowUnproven, ...own } = given as InputOf<typeof PR_INPUT>;
      if (allowUnproven && !pr)
        throw new UserError("--allow-unproven goes with --pr.", "Add --pr, or leave it out.");
      const plan = await command.plan(own as InputOf<S>, host);
      if (!pr) return plan;
      const { repository, missing, warnings = [] } = await lookAhead(host);
      return {
        ...plan,
        missing: plan.missing ?? missing,
        warnings: [...plan.warnings, ...warnings],
        applyWith: plan.applyWith.replace(
          /--apply$/,
          `--pr ${allowUnproven ? "--allow-unproven " : ""}--apply`,
        ),
        pr: { allowUnproven, repository },
      };
    },
    renderPlan(plan, view) {
      const text = command.renderPlan(plan, view);
      if (!plan.pr?.repository) return text;
      return `${text}\n\nEach ${plan.pr.allowUnproven ? "" : "proven "}lane is then pushed, with a pull request in ${plan.pr.repository}.`;
    },
    nextAfterPlan: command.nextAfterPlan,

    async apply(plan, host) {
      const report = await command.apply(plan, host);
      if (!plan.pr || host.signal.aborted) return report;
      const pullRequests: Opened[] = [];
      for (const lane of report.lanes) pullRequests.push(await open(host, lane, plan.pr.allowUnproven));
      return { ...report, pullRequests };
    },
    render(report, view) {
      const lines = (report.pullRequests ?? []).map(({ lane, url, reason }) =>
        url
          ? `${view.good("Pull request")} for ${lane}: ${url}`
          : `${view.bad("No pull request")} for ${lane}: ${reason}`,
      );
      return [command.render(report, view), lines.join("\n")].filter(Boolean).join("\n\n");
    },
    exitCode: (report) =>
      command.exitCode?.(report) || (report.pullRequests?.some(({ url }) => !url) ? 1 : 0),
    next(report) {
      const [first] = report.pullRequests ?? [];
      if (!first || report.lanes.some(({ status }) => status !== "proven")) return command.next?.(report);
      const failed = report.pullRequests?.find(({ url }) => !url);
      return failed ? `git pr --lane ${failed.lane}` : `git review ${first.url?.split("/").at(-1)}`;
    },
  };
}

/** Whatever would stop a pull request is found before anything is spent. */
async function lookAhead(
  host: Host,
): Promise<{ repository?: string; missing?: RunPlan["missing"]; warnings?: string[] }> {
  try {
    const { allowPush, unpushed, github } = await host.call("git status", { github: true });
    if (!allowPush)
      throw new UserError("--pr needs a push, and git.allow_push is off.", "Turn it on, or leave --pr out.");
    const warning = `A pull request will also publish ${count(unpushed, "commit")} of yours that no remote has.`;
    return { repository: github?.repository, warnings: unpushed > 0 ? [warning] : [] };
  } catch (error) {
    if (!isUserError(error)) throw error;
    return { missing: { message: error.message, fix: error.fix } };
  }
}

async function open(
  host: Host,
  { id: lane, status, head }: LaneReport,
  allowUnproven: boolean,
): Promise<Opened> {
  if (!head || status === "interrupted") return { lane, url: null, reason: "It did not run to its end." };
  try {
    const { url, refusals, failure } = await host.call("git pr", { lane, allowUnproven }, { apply: true });
    return url ? { lane, url } : { lane, url, reason: failure ?? refusals.join(" ") };
  } catch (error) {
    // The run has been paid for, so its report must not be lost.
    if (!isUserError(error)) throw error;
    return { lane, url: null, reason: `${error.message} ${error.fix}` };
  }
}
