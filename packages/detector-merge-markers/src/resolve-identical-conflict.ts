import type { Fixer } from "@bundlebox/core";
import { lineSpan } from "@bundlebox/lib-detect";
import { conflictsIn } from "./conflicts.ts";

export default {
  async propose({ path, line, rule }, project) {
    const file = await project.read(path);
    if (!file || rule !== "unresolved") return undefined;
    const settled = conflictsIn(file).conflicts.filter(({ sameLines }) => sameLines !== undefined);
    if (!settled.some((conflict) => conflict.line === line)) return { declined: "its two sides differ" };
    // All of them go together, since the file parses only once the last is gone.
    const edits = settled.flatMap(({ line: first, endLine, sameLines = 0 }) => [
      { ...lineSpan(file.text, first), text: "" },
      { ...lineSpan(file.text, first + sameLines + 1, endLine), text: "" },
    ]);
    return { path, edits };
  },
} satisfies Fixer;
