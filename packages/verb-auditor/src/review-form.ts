import nodePath from "node:path";
import { type Host, suggest } from "@bundlebox/core";
import { SEVERITIES } from "@bundlebox/lib-findings";
import type { Project } from "@bundlebox/lib-scan";
import { maskData, maskSecrets } from "@bundlebox/lib-secrets";
import { clip, count, splitLines, stripControls } from "@bundlebox/lib-text";
import { formatYaml } from "@bundlebox/lib-yaml";
import * as z from "zod/mini";
import { type Area, areaNamed, quoted } from "./area.ts";
import { claimOf } from "./catalogue.ts";
import { byStandard, type Fault, fields, filled, oneOf, orElse, readForm, standardId, text } from "./form.ts";
import { FORMAT, type Review, type ReviewFinding } from "./reviews.ts";

const FINDING = fields({
  standard: standardId,
  path: filled,
  line: text.check(z.regex(/^[1-9]\d*$/, "must be one line number, counted from 1")),
  severity: oneOf(SEVERITIES),
  title: filled,
  fix: orElse(text, ""),
});

const SCHEMA = fields({
  area: filled,
  content: filled,
  reviewer: filled,
  standards: byStandard(
    fields({ verdict: oneOf(["met", "failed", "unproven"]), evidence: orElse(text, "") }),
  ),
  findings: orElse(z.array(FINDING), []),
});

type Filled = z.infer<typeof SCHEMA>;

/** Left as it is, it proves nothing. */
export function blankForm({ name, content }: Area, standards: string[]): string {
  return [
    `${formatYaml({ area: name })}content: "${content}"`,
    "reviewer: \"\" # a person's name, or a model's",
    "standards:",
    ...standards.flatMap((id) => [
      `  ${id}: # ${claimOf(id)}`,
      "    verdict: unproven # met, failed or unproven",
      '    evidence: "" # what you read or ran, and what it showed',
    ]),
    "findings:",
    `  # - standard: ${standards[0] ?? "SEC-2"}`,
    "  #   path: from/the/root.ext",
    "  #   line: 12",
    `  #   severity: medium # ${SEVERITIES.join(", ")}`,
    '  #   title: "What is wrong"',
    '  #   fix: "What to do about it"',
    "",
  ].join("\n");
}

/** Checks a filled form against the area as it is now. */
export async function reviewFrom(
  host: Host,
  project: Project,
  file: string,
  source: string,
): Promise<Review> {
  const { data, refuse } = readForm(file, source, SCHEMA);
  const area = areaNamed(project, data.area);
  refuse(subjectFaults(host, data, area, file));

  const faults = rulingFaults(data);
  const findings: ReviewFinding[] = [];
  for (const [at, finding] of data.findings.entries()) {
    const fault = (field: string, problem: string): number =>
      faults.push({ field: ["findings", at, field], problem });
    const path = nodePath.posix.normalize(finding.path.replaceAll("\\", "/"));
    const found = area.hashes.has(path) ? await project.view.read(path) : undefined;
    const line = Number(finding.line);
    if (data.standards[finding.standard]?.verdict !== "failed")
      fault("standard", `is ${finding.standard}, whose verdict must then be "failed"`);
    if (!found) {
      const hint = suggest(path, [...area.hashes.keys()]);
      fault(
        "path",
        `"${path}" is not a file of ${area.name}. ${hint.startsWith("Did") ? hint : "Write it from the repository's root."}`,
      );
    } else if (line > Math.max(1, found.lines.length))
      fault("line", `is ${finding.line}, and ${path} has ${count(found.lines.length, "line")}`);
    else {
      const quote = clip(splitLines(maskSecrets(found.text, path))[line - 1]?.trim() ?? "", 600);
      const said = maskData({ title: clip(oneLine(finding.title), 300), fix: oneLine(finding.fix) });
      findings.push({ ...finding, ...said, path, line, quote, fileHash: found.hash });
    }
  }
  refuse(faults);

  const rulings = Object.entries(data.standards).flatMap(([id, { verdict, evidence }]) =>
    verdict === "unproven" ? [] : [[id, { verdict, evidence: maskSecrets(evidence) }] as const],
  );
  return {
    format: FORMAT,
    area: area.name,
    recordedAt: new Date().toISOString(),
    reviewer: maskSecrets(oneLine(data.reviewer)),
    content: area.content,
    standards: Object.fromEntries(rulings),
    findings,
    files: [...area.hashes].map(([path, hash]) => `${hash} ${path}`),
  };
}

function subjectFaults(host: Host, { content }: Filled, area: Area, file: string): Fault[] {
  if (area.hashes.size === 0)
    return [
      {
        field: ["area"],
        problem: `"${area.name}" holds no files. Write it as "${host.bin} auditor areas" does`,
      },
    ];
  if (content === area.content) return [];
  const isInside = area.hashes.has(
    nodePath.relative(host.root, nodePath.resolve(host.cwd, file)).replaceAll("\\", "/"),
  );
  const problem = isInside
    ? "cannot match while this file lies in the area that it reviews. Move it out"
    : `is not that of ${area.name} as it is now. Run "${host.bin} auditor brief ${quoted(area.name)}", review what changed, and take the new value`;
  return [{ field: ["content"], problem }];
}

function rulingFaults({ standards, findings }: Filled): Fault[] {
  const faults: Fault[] = [];
  for (const [id, { verdict, evidence }] of Object.entries(standards)) {
    if (verdict === "met" && !evidence)
      faults.push({
        field: ["standards", id, "evidence"],
        problem: 'is empty, and "met" needs what shows it',
      });
    if (verdict === "failed" && !findings.some(({ standard }) => standard === id))
      faults.push({
        field: ["standards", id, "verdict"],
        problem: 'is "failed", and no finding names that standard',
      });
  }
  if (Object.values(standards).every(({ verdict }) => verdict === "unproven"))
    faults.push({
      field: ["standards"],
      problem: 'has no verdict of "met" or "failed", so there is nothing to record',
    });
  return faults;
}

function oneLine(prose: string): string {
  return stripControls(prose).replaceAll(/\s+/g, " ");
}
