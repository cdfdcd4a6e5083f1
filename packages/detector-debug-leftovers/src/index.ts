import type { Detector, DetectorContext, SourceFile } from "@bundlebox/core";
import { isOwnCode, manifestsOf, nearest } from "@bundlebox/lib-detect";
import { leftoversIn } from "./leftovers.ts";
import { removerFor } from "./removal.ts";

const DEBUGGING_TOOL = /(?:^|[/_.-])(?:debug\w*|pdb)(?:$|[/_.-])|[a-z]Debug/;
const PRINTER =
  /(?:^|[/_.-])(?:cli|cmd|commands?|bin|log(?:s|ger|ging)?|reporters?|print\w*)(?:$|[/_.-])|[a-z](?:Logger|Reporter)/;

export default {
  severity: "low",
  precision: "exact",
  messages: {
    breakpoint: "Debugging statement left in: {{call}}",
    print: "Debugging print left in: {{call}}",
  },
  fixHint: "Delete it.",
  textOnly: true,

  async check(file, context) {
    if (!isOwnCode(file) || DEBUGGING_TOOL.test(file.path)) return;
    const leftovers = await leftoversIn(file);
    const removalOf = leftovers.length > 0 ? removerFor(file, leftovers) : undefined;
    for (const leftover of leftovers) {
      const { kind, statement, headers, isLabelled } = leftover;
      if (!isLabelled && (await printsItsResults(file, context))) continue;
      context.report({
        messageId: kind,
        data: { call: statement.text.replace(/[(;][^]*/, "") },
        line: statement.line,
        endLine: statement.endLine,
        evidence: statement.text,
        // One breakpoint reads like another, so each is known by what it stands in.
        key: `${headers} ${statement.text}`.replaceAll(/\s+/g, " "),
        precision: kind === "print" ? "probe" : "exact",
        mechanical: Array.isArray(removalOf?.(leftover)),
      });
    }
  },
} satisfies Detector;

async function printsItsResults({ path, text }: SourceFile, context: DetectorContext): Promise<boolean> {
  const isModule = /^export\b|\bexports\b/m.test(text) && !/^#!|\bprocess\.argv\b/.test(text);
  if (PRINTER.test(path) || !isModule) return true;
  const { bin, main, exports } =
    nearest(await manifestsOf(context.project, "package.json"), path)?.data ?? {};
  return bin !== undefined && (main ?? exports) === undefined;
}
