// Evidence from what bundlebox does without a collector.
import type { Check, CheckRun, Host } from "@bundlebox/core";
import { redTests } from "@bundlebox/lib-checks";
import { type CheckEvidence, hashOf, type Policy } from "@bundlebox/lib-verdict";

/** A policy's check with one of these ids needs no collector: the project's own gates answer it. */
const GATE_IDS = {
  build: "build-passes",
  test: "tests-pass",
  lint: "lint-clean",
  typecheck: "typecheck-clean",
} as const;

const NO_TESTS =
  /^(?:#|ℹ) tests 0$|no tests ran|no tests? (?:files? )?found|\[no test files\]|^running 0 tests|^\s*0 passing/im;

export function sourceOf(command: string, exitCode: number | null): string {
  return exitCode === null ? command : `${command} (exit ${exitCode})`;
}

export function ownRecord(host: Host, id: string, passed: boolean | null, artifact: unknown): CheckEvidence {
  return {
    check_id: id,
    passed,
    provenance: passed === null ? "missing" : "verified",
    status: passed === null ? "invalid" : passed ? "passed" : "failed",
    collector: "bundlebox",
    collector_version: host.plugins.find(({ name }) => name.startsWith("@bundlebox/"))?.version,
    artifact_hash: hashOf(artifact),
    observed_at: new Date().toISOString(),
  };
}

export function gateIdsOf(checks: Check[]): string[] {
  return Object.entries(GATE_IDS).flatMap(([role, id]) =>
    checks.some((check) => check.role === role) ? id : [],
  );
}

/** With `askedBy`, only for the checks that this policy leaves to the gates. */
export function gateRecords(host: Host, runs: CheckRun[], askedBy?: Policy): CheckEvidence[] {
  const asked = askedBy && [...askedBy.acceptance_checks, ...askedBy.quality_checks];
  return Object.entries(GATE_IDS).flatMap(([role, id]) => {
    const ofRole = runs.filter(({ check }) => check.role === role);
    const isAsked = asked?.some((check) => check.id === id && !check.collector) ?? true;
    return isAsked && ofRole.length > 0 ? recordOfRuns(host, id, ofRole) : [];
  });
}

export function recordOfRuns(host: Host, id: string, runs: CheckRun[]): CheckEvidence {
  const source = runs.map(({ check, exitCode }) => sourceOf(check.command, exitCode)).join("; ");
  const record = (passed: boolean | null, details: string): CheckEvidence => ({
    ...ownRecord(host, id, passed, runs),
    source,
    details,
  });
  const broken = runs.find(({ outcome }) => outcome === "timed-out" || outcome === "cannot-start");
  if (broken) return record(null, `${broken.outcome}\n${broken.output}`);

  const tests = runs.flatMap((run) => run.tests ?? []);
  const red = redTests(tests);
  if (red.length > 0)
    return record(
      false,
      red.map(({ file, name, message = "" }) => `${file}: ${name}: ${message}`).join("\n"),
    );
  const failed = runs.find(({ outcome }) => outcome === "failed");
  if (failed) return record(false, failed.output);
  const isTesting = tests.length > 0 || runs.some(({ output }) => NO_TESTS.test(output));
  // A runner reports a file with no tests in it as one that passed.
  const hasPassed = tests.some(
    ({ status, name }) => status === "passed" && !/^\((?:file|package|crate)\)/.test(name),
  );
  return isTesting && !hasPassed
    ? { ...record(false, "no test ran"), status: "unverified" }
    : record(true, "");
}
