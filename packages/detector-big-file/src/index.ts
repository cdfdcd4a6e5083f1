import type { Detector } from "@bundlebox/core";
import { isForContributors } from "@bundlebox/lib-detect";
import { count } from "@bundlebox/lib-text";

// oxlint-disable-next-line unicorn/require-module-specifiers -- it types the budget's config
export type {} from "@bundlebox/lib-brief";

const MEDIUM_SHARE = 0.35;
const HIGH_SHARE = 0.7;

export default {
  severity: "medium",
  precision: "exact",
  kind: "investigate",
  messages: { big: "Reading it takes {{percent}}% of an agent's working window" },
  fixHint: "Split it, or have agents read it by region.",
  reportOnly: true,
  textOnly: true,

  checkProject({ project, report }) {
    const { max_tokens: most, reserve_output: reserved } = project.config.budget;
    const window = most > reserved ? most - reserved : most;
    for (const { path, role, language, tokens, lineCount } of project.files) {
      // Nobody reads data, or what a tool wrote, from top to bottom.
      const isRead =
        role === "source" || role === "script" || (role === "test" && language) || isForContributors(path);
      const share = tokens / window;
      if (!isRead || share < MEDIUM_SHARE) continue;
      report({
        messageId: "big",
        data: { percent: Math.round(share * 100) },
        path,
        line: 1,
        key: "",
        evidence: `${count(lineCount, "line")}, about ${count(tokens, "token")}; the window is ${count(window, "token")}`,
        severity: share > HIGH_SHARE ? "high" : "medium",
      });
    }
  },
} satisfies Detector;
