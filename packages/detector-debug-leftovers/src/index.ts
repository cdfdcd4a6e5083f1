import type { Detector, DetectorContext, SourceFile } from "@bundlebox/core";
import { isOwnCode, manifestsOf, nearest } from "@bundlebox/lib-detect";
import { leftoversIn } from "./leftovers.ts";
import { removalOf } from "./removal.ts";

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
    for (const leftover of leftovers) {
      const { kind, statement, isLabelled } = leftover;
      if (!isLabelled && (await printsItsResults(file, context))) continue;
      context.report({
        messageId: kind,
        data: { call: statement.text.replace(/[(;][^]*/, "") },
        line: statement.line,
        endLine: statement.endLine,
        evidence: statement.text,
        precision: kind === "print" ? "probe" : "exact",
        mechanical: typeof removalOf(file, leftover, leftovers) !== "string",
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
