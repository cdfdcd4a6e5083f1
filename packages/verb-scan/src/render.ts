import type { Finding, View } from "@bundlebox/core";
import { count, table } from "@bundlebox/lib-text";

export function renderFindings(findings: Finding[], total: number, view: View): string {
  const paint = { critical: view.bad, high: view.bad, medium: view.warn, low: view.dim, info: view.dim };
  const rows = findings.map(({ id, severity, detector, path, line, title, status }) => [
    view.dim(id),
    paint[severity](severity),
    detector,
    `${path}:${line}`,
    status === "open" ? title : `${title} ${view.good(`(${status})`)}`,
  ]);
  const more =
    total > findings.length ? `\n${view.dim(`and ${count(total - findings.length, "more finding")}`)}` : "";
  return table(rows) + more;
}
