import fs from "node:fs";
import path from "node:path";
import type { Command } from "@bundlebox/core";
import { estimateTokens } from "@bundlebox/kernel";
import { median } from "@bundlebox/lib-detect";
import { count, listSome, stripControls } from "@bundlebox/lib-text";
import { MARKS, tally } from "./marks.ts";
import { type Survey, survey } from "./survey.ts";
import { byExcess, type Topic, topicOf } from "./topics.ts";

/** A habit is worth an agent's attention only once it recurs. */
const LEAST_FOR_ADVICE = 5;

const command: Command<Record<never, never>, { path: string; guidelines: string; tokens: number }> = {
  effect: "read",

  async run(_, host) {
    const guidelines = stripControls(
      ["# Guidelines for this code", "", ...adviceOf(await survey(host)), ""].join("\n"),
    );
    const file = path.join(host.outFolder("oversight"), "GUIDELINES.md");
    fs.writeFileSync(file, guidelines);
    return {
      path: path.relative(host.root, file).replaceAll("\\", "/"),
      guidelines,
      tokens: estimateTokens(guidelines),
    };
  },

  render: (result, view) =>
    `${result.guidelines}\n${view.dim(`Written to ${result.path}, about ${count(result.tokens, "token")}`)}`,
};

/** Each line rests on a measurement, and what the tree gives no cause for is left unsaid. */
function adviceOf({ files, bars, findings, unknown }: Survey): string[] {
  if (files.size === 0) return ["No source code could be measured."];
  const measures = [...files.values()];
  const { "long-function": length, "deep-nesting": depth } = bars;
  const worst = (topic: Topic): string => {
    const own = findings.filter((finding) => topicOf(finding) === topic).toSorted(byExcess);
    const places = own.map(({ path: file, data }) => (topic === "bloat" ? `${data?.name} (${file})` : file));
    return listSome([...new Set(places)], 3);
  };
  const [godFiles, bloated, copies] = [worst("god-file"), worst("bloat"), worst("duplicate-blocks")];
  const habits = tally(measures.flatMap(({ marks }) => marks)).filter(
    ([, amount]) => amount >= LEAST_FOR_ADVICE,
  );

  return [
    `The median source file has ${count(median(measures.map(({ lines }) => lines)), "line")} of code${length.median === null ? "" : `, and the median function ${length.median}`}.`,
    `Keep a function under ${length.bar} lines of code and ${depth.bar} levels of nesting.`,
    godFiles && `Put new code in a new file rather than in ${godFiles}.`,
    bloated && `Extract a function before adding to ${bloated}.`,
    copies && `Search for a helper before writing one. Copied blocks are already in ${copies}.`,
    ...habits.map(
      ([kind, amount]) => `${MARKS[kind].advice} Do not imitate the ${count(amount, MARKS[kind].noun)} here.`,
    ),
    unknown.length > 0 && `Not measured: ${unknown.map(({ detector }) => detector).join(", ")}.`,
  ].flatMap((line) => (line ? `- ${line.replaceAll("\n", " ")}` : []));
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "oversight guidelines": typeof command;
  }
}
