import type { Detector } from "@bundlebox/core";
import { follow } from "./follow.ts";

export default {
  severity: "info",
  precision: "exact",
  kind: "verify",
  messages: { stale: "The file changed after {{detector}} made finding {{id}}" },
  fixHint: "Run that tool or review again, and record its results.",
  reportOnly: true,
  textOnly: true,

  async checkProject({ project, report }) {
    if (project.commit !== undefined) return;
    for (const finding of project.findings) {
      const { id, detector, path, line, title, fileHash } = finding;
      if (fileHash === undefined || fileHash === project.file(path)?.hash) continue;
      const mechanical = (await follow(project, finding)) !== undefined;
      report({
        messageId: "stale",
        data: { id, detector },
        path,
        line,
        key: id,
        evidence: title,
        mechanical,
      });
    }
  },
} satisfies Detector;
