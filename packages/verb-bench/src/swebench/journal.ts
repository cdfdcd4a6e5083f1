import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Host } from "@bundlebox/core";
import { analysisVersion } from "@bundlebox/kernel";
import type { IssueResult } from "./arms.ts";
import type { Issue } from "./dataset.ts";
import { swebenchFolder } from "./folder.ts";

export interface Journal {
  find(issue: Issue): IssueResult | undefined;
  keep(issue: Issue, result: IssueResult): void;
}

/** Keeps each result as it comes, so that a run can resume. A result counts only for the same issue and the same code. */
export function openJournal(host: Host): Journal {
  const folder = swebenchFolder(host, "results", codeFingerprint());
  const fileOf = (issue: Issue): string =>
    path.join(folder, `${createHash("sha1").update(JSON.stringify(issue)).digest("hex")}.json`);
  return {
    find(issue) {
      try {
        return JSON.parse(fs.readFileSync(fileOf(issue), "utf8")) as IssueResult;
      } catch {
        return undefined;
      }
    },
    keep: (issue, result) => fs.writeFileSync(fileOf(issue), JSON.stringify(result)),
  };
}

function codeFingerprint(): string {
  const hash = createHash("sha1").update(analysisVersion());
  const libraries = ["lib-brief", "lib-index", "lib-locate"].map((name) =>
    import.meta.resolve(`@bundlebox/${name}`),
  );
  for (const entry of [import.meta.url, ...libraries]) hash.update(fs.readFileSync(fileURLToPath(entry)));
  return hash.digest("hex").slice(0, 12);
}
