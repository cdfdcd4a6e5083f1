import path from "node:path";
import type { Host, PlannedCommand, View } from "@bundlebox/core";
import { openIndex } from "@bundlebox/lib-index";
import { count, table } from "@bundlebox/lib-text";
import { withUsage } from "@bundlebox/lib-usage";
import { isSetByUser, type Key, saveCalibration } from "./calibration.ts";
import { churnOf, median, recentActivity, scalesOf } from "./samples.ts";

/** The bounds keep a few odd sessions from making every lane seem empty or too large. */
const RULES = {
  estimate_scale: { sample: "step", fewest: 10, least: 0.5, most: 3 },
  churn_factor: { sample: "session", fewest: 5, least: 1, most: 8 },
} satisfies Partial<Record<Key, object>>;

const input = {
  tokens_only: {
    type: "boolean",
    default: false,
    summary: "Measure the estimator, and leave churn as it is",
  },
} as const;

interface Measure {
  /** A key of the config's `budget` section. */
  key: keyof typeof RULES;
  current: number;
  /** The median of the samples, within bounds. Null when there are too few. */
  measured: number | null;
  samples: number;
  isSetByUser: boolean;
}

interface Plan {
  measures: Measure[];
}

const command: PlannedCommand<typeof input, Plan, Plan & { path: string | null }> = {
  effect: "write",
  input,

  async plan({ tokens_only: tokensOnly }, host) {
    const [scales, churns]: [number[], number[]] = [[], []];
    const files = new Map((tokensOnly ? [] : (await openIndex(host)).files).map((file) => [file.path, file]));
    await withUsage(host, async (usage) => {
      for await (const { session, activity } of recentActivity(host, usage)) {
        const cwd = session.cwd ?? host.root;
        // A session in a worktree started at its top, and names files as this checkout has them.
        const churn = churnOf(activity, (named) =>
          [host.root, cwd]
            .map((top) => files.get(path.relative(top, path.resolve(cwd, named)).replaceAll("\\", "/")))
            .find(Boolean),
        );
        scales.push(...scalesOf(activity));
        if (churn !== undefined) churns.push(churn);
      }
    });
    const scale = measureOf(host, "estimate_scale", scales);
    return { measures: tokensOnly ? [scale] : [scale, measureOf(host, "churn_factor", churns)] };
  },
  renderPlan: render,
  nextAfterPlan: ({ measures }) =>
    measures.some(({ measured }) => measured !== null)
      ? `tokens calibrate${measures.length === 1 ? " --tokens-only" : ""} --apply`
      : undefined,

  apply({ measures }, host) {
    const values = measures.flatMap(({ key, measured }) => (measured === null ? [] : [[key, measured]]));
    return { measures, path: values.length > 0 ? saveCalibration(host, Object.fromEntries(values)) : null };
  },
  render: (result, view) =>
    `${render(result, view)}\n\n${result.path ? `Saved in ${result.path}.` : "Nothing was saved."}`,
  next: () => "tokens profile --probe",
};

function measureOf(host: Host, key: Measure["key"], samples: number[]): Measure {
  const { fewest, least, most } = RULES[key];
  const bounded = Math.min(most, Math.max(least, median(samples)));
  return {
    key,
    current: host.config.budget[key],
    measured: samples.length >= fewest ? Number(bounded.toFixed(2)) : null,
    samples: samples.length,
    isSetByUser: isSetByUser(host, key),
  };
}

function render({ measures }: Plan, view: View): string {
  const rows = measures.map(({ key, current, measured, samples, ...measure }) => {
    const { sample, fewest } = RULES[key];
    const note =
      measured === null ? `; it takes ${fewest}` : measure.isSetByUser ? "; your own setting wins" : "";
    return [`budget.${key}`, String(current), String(measured ?? "unknown"), count(samples, sample) + note];
  });
  return table([["Key", "Was", "Measured", "From"].map((text) => view.dim(text)), ...rows]);
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "tokens calibrate": typeof command;
  }
}
