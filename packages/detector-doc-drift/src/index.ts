import type { Detector } from "@bundlebox/core";
import { holderOf, escapeRegExp, isForContributors } from "@bundlebox/lib-detect";
import { claimsIn, NUMBER_WORDS } from "./claims.ts";
import { talliesFor } from "./counts.ts";

const MAINTAINED = /^(?:readme\.md|docs?\/(?!.*(?:blog|change|release|news|adr|rfc|\d{4}))[^]*\.md)$/i;

export default {
  severity: "medium",
  precision: "probe",
  messages: {
    count: "It says {{written}}, and the tree has {{actual}} ({{how}})",
    script: 'No package.json has the script "{{script}}"',
  },
  fixHint: "Make the document say what is true now.",
  files: /\.md$/i,
  textOnly: true,

  async collect(file) {
    if (file.role !== "other" || !(MAINTAINED.test(file.path) || isForContributors(file.path)))
      return undefined;
    const claims = await claimsIn(file);
    return claims.counts.length + claims.scripts.length > 0 ? claims : undefined;
  },

  async checkProject({ project, report }, claimsByPath) {
    const manifests = project.paths.filter((path) => /(?:^|\/)package\.json$/.test(path));
    for (const [path, { counts, scripts }] of claimsByPath) {
      for (const claim of counts) {
        const { line, written, sentence, isListed } = claim;
        const stated = Number(written) || NUMBER_WORDS.indexOf(written.toLowerCase());
        const [tally, another] = await talliesFor(project, path, claim);
        // Counts drift by a few. One that is far off is a count of something else.
        if (
          !tally ||
          another ||
          tally.amount === stated ||
          Math.abs(tally.amount - stated) > Math.max(5, stated, tally.amount / 2)
        )
          continue;
        report({
          messageId: "count",
          data: { written, actual: tally.amount, how: tally.how },
          path,
          line,
          evidence: sentence,
          mechanical: !isListed && tally.amount > 1,
        });
      }
      for (const { line, script, command } of manifests.length > 0 ? scripts : []) {
        if (!(await holderOf(project, manifests, new RegExp(`"${escapeRegExp(script)}"\\s*:`))))
          report({ messageId: "script", data: { script }, path, line, evidence: command });
      }
    }
  },
} satisfies Detector<Awaited<ReturnType<typeof claimsIn>>>;
