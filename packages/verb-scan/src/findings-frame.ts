import type { Frame } from "@bundlebox/core";
import { recordedFindings } from "@bundlebox/lib-findings";

export default {
  columns: {
    id: "text",
    detector: "text",
    severity: "text",
    status: "text",
    path: "text",
    line: "number",
    title: "text",
    first_seen: "time",
  },
  rows(host) {
    host.ledger.require("readable");
    return recordedFindings(host).map(({ id, detector, severity, status, path, line, title, firstSeen }) => ({
      id,
      detector,
      severity,
      status,
      path,
      line,
      title,
      first_seen: firstSeen,
    }));
  },
} satisfies Frame;
