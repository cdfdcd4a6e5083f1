// SARIF lets a tool say each thing in several places. This picks them up; see OASIS SARIF 2.1.0, section 3.27.
import querystring from "node:querystring";
import type { Severity } from "@bundlebox/core";
import { SEVERITIES } from "@bundlebox/lib-findings";
import type { ArtifactLocation, Log, ReportingDescriptor, Result, Run } from "sarif";

export interface Reported {
  rule: string;
  message: string;
  severity: Severity;
  /** A path with `/`, absolute or relative; "" when the result names no file. */
  place: string;
  line: number;
  endLine: number;
}

export interface ReportedRun {
  tool: string;
  /** Set when the tool did not finish, so that what it leaves out is unknown. */
  failure: string | undefined;
  results: Reported[];
}

const BY_LEVEL: Record<string, Severity> = { error: "high", warning: "medium", note: "low", none: "info" };
const DEEPEST_BASE = 8;

export function runsOf({ runs }: Log): ReportedRun[] {
  return runs.map((run, at) => {
    const tool: unknown = run?.tool?.driver?.name;
    if (typeof tool !== "string" || !tool.trim()) throw new Error(`runs[${at}] has no tool.driver.name`);
    const listed: unknown = run.results ?? [];
    if (!Array.isArray(listed) || listed.some((each) => typeof each !== "object" || each === null))
      throw new Error(`runs[${at}].results is not a list of results`);
    const rules = [run.tool.driver, ...(run.tool.extensions ?? [])].flatMap((part) => part.rules ?? []);
    const byId = new Map(rules.map((rule) => [rule.id, rule]));
    const results = (run.results ?? []).filter(isStanding).map((result) => {
      const rule =
        byId.get(result.ruleId ?? result.rule?.id ?? "") ?? run.tool.driver.rules?.[result.ruleIndex ?? -1];
      return reportedOf(run, result, rule);
    });
    const failed = run.invocations?.find(({ executionSuccessful }) => executionSuccessful === false);
    const [notice] = [
      ...(failed?.toolExecutionNotifications ?? []),
      ...(failed?.toolConfigurationNotifications ?? []),
    ];
    const cause = [notice?.locations?.[0]?.physicalLocation?.artifactLocation?.uri, notice?.message?.text]
      .filter(Boolean)
      .join(": ");
    const isComplete = Array.isArray(run.results) && !failed;
    return {
      tool,
      results,
      failure: isComplete ? undefined : `its file says that the run did not finish${cause && ` (${cause})`}`,
    };
  });
}

function isStanding({ kind = "fail", baselineState, suppressions }: Result): boolean {
  const isSuppressed = suppressions?.some(({ status = "accepted" }) => status === "accepted");
  return kind !== "pass" && kind !== "notApplicable" && baselineState !== "absent" && !isSuppressed;
}

function reportedOf(run: Run, result: Result, rule: ReportingDescriptor | undefined): Reported {
  const { artifactLocation, region } = result.locations?.[0]?.physicalLocation ?? {};
  const { text, id = "", arguments: values = [] } = result.message ?? {};
  const template = text ?? rule?.messageStrings?.[id]?.text ?? rule?.shortDescription?.text ?? "";
  const line = lineOf(region?.startLine) ?? 1;
  return {
    rule: String(result.ruleId ?? result.rule?.id ?? rule?.id ?? ""),
    message: String(template).replaceAll(/\{(\d+)\}/g, (whole, at: string) => values[Number(at)] ?? whole),
    severity: severityOf(result, rule),
    place: placeOf(
      run,
      artifactLocation?.uri === undefined
        ? run.artifacts?.[artifactLocation?.index ?? -1]?.location
        : artifactLocation,
    ),
    line,
    endLine: lineOf(region?.endLine) ?? line,
  };
}

function lineOf(value: unknown): number | undefined {
  return Number.isSafeInteger(Number(value)) && Number(value) > 0 ? Number(value) : undefined;
}

function severityOf(
  { level, kind = "fail", properties }: Result,
  rule: ReportingDescriptor | undefined,
): Severity {
  const own = SEVERITIES.find((severity) => severity === properties?.severity);
  if (own) return own;
  // GitHub's convention, on the CVSS scale.
  if (Number(rule?.properties?.["security-severity"]) >= 9) return "critical";
  const stated = level ?? (kind === "fail" ? (rule?.defaultConfiguration?.level ?? "warning") : "none");
  return Object.hasOwn(BY_LEVEL, stated) ? (BY_LEVEL[stated] as Severity) : "medium";
}

function placeOf(run: Run, location: ArtifactLocation | undefined): string {
  let uri = String(location?.uri ?? "");
  let base = location;
  for (let depth = 0; uri && depth < DEEPEST_BASE && !/^(?:[a-z]+:|\/)/i.test(uri); depth++) {
    base = run.originalUriBaseIds?.[base?.uriBaseId ?? ""];
    uri = base?.uri ? `${base.uri.replace(/\/$/, "")}/${uri}` : uri;
  }
  return querystring
    .unescape(uri.replace(/^file:(?:\/\/[^/]*)?(?:\/(?=[a-z](?::|%3A)))?/i, ""))
    .replaceAll("\\", "/");
}
