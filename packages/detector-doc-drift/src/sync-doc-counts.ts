import type { Fixer } from "@bundlebox/core";
import { claimsIn, NUMBER_WORDS } from "./claims.ts";

export default {
  async propose({ rule, path, line, data, handling }, project) {
    const file = rule === "count" && (await project.read(path));
    if (!file) return undefined;
    if (handling !== "fixer") return { declined: "more of the sentence than its number has to change" };
    const [claim, twin] = (await claimsIn(file)).counts.filter(
      (each) => each.line === line && each.written === data?.written,
    );
    if (!claim || twin) return { declined: "the sentence does not hold that number just once" };
    const actual = Number(data?.actual);
    const text = /^\d/.test(claim.written) ? String(actual) : (NUMBER_WORDS[actual] ?? String(actual));
    return { path, edits: [{ start: claim.start, end: claim.start + claim.written.length, text }] };
  },
} satisfies Fixer;
