import type { Command, Finding } from "@bundlebox/core";
import { count, indent, listSome, table } from "@bundlebox/lib-text";
import type { Bars } from "./bars.ts";
import { type MarkKind, tally } from "./marks.ts";
import { type Survey, survey } from "./survey.ts";
import { byExcess, type Topic, topicOf, TOPICS } from "./topics.ts";

const SHOWN_EACH = 8;

interface Report extends Pick<Survey, "findings" | "dismissed" | "unknown" | "skipped" | "unparsed"> {
  measured: { files: number; lines: number; functions: number };
  bars: Bars;
  /** Across the tree, over a bar or not. */
  marks: Partial<Record<MarkKind, number>>;
}

const command: Command<Record<never, never>, Report> = {
  effect: "read",

  async run(_, host) {
    const { files, findings, ...rest } = await survey(host);
    const measures = [...files.values()];
    return {
      measured: {
        files: files.size,
        lines: measures.reduce((sum, { lines }) => sum + lines, 0),
        functions: measures.reduce((sum, { functions }) => sum + functions.length, 0),
      },
      findings: findings.toSorted(byExcess),
      marks: Object.fromEntries(tally(measures.flatMap(({ marks }) => marks))),
      ...rest,
    };
  },

  render({ measured, findings, unknown, skipped, unparsed }, view) {
    if (measured.files === 0) return "There is no source code here in a language that can be measured.";
    const rowOf = ({ id, path, line, title }: Finding): string[] => [view.dim(id), `${path}:${line}`, title];
    const sections = (Object.keys(TOPICS) as Topic[]).map((topic) => {
      const heading = view.bold(TOPICS[topic]);
      const gap = unknown.find(({ detector }) => detector === topic);
      if (gap) return `${heading}: ${view.warn("unknown")} (${topic}: ${gap.reason})`;
      const own = findings.filter((finding) => topicOf(finding) === topic);
      if (own.length === 0) return `${heading}: ${view.good("none")}`;
      const more = own.length > SHOWN_EACH ? `, the worst ${SHOWN_EACH} shown` : "";
      return `${heading}: ${own.length}${more}\n${indent(table(own.slice(0, SHOWN_EACH).map(rowOf)))}`;
    });
    return [
      ...sections,
      `\nMeasured ${count(measured.functions, "function")} in ${count(measured.files, "source file")}, ${count(measured.lines, "line")} of code`,
      unparsed.length > 0 && view.dim(`Measured as far as they parse: ${listSome(unparsed, 3)}`),
      skipped.length > 0 &&
        view.dim(
          `Not read: ${listSome(
            skipped.map(({ path, reason }) => `${path} (${reason})`),
            3,
          )}`,
        ),
    ]
      .filter(Boolean)
      .join("\n");
  },
  next: ({ findings }) => (findings.length > 0 ? "pinpoint gaps" : "oversight guidelines"),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "oversight scan": typeof command;
  }
}
