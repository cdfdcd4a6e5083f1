import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import {
  type Collected,
  type CollectorRequest,
  type Environment,
  type Host,
  messageOf,
  suggest,
  UserError,
} from "@bundlebox/core";
import { runProcess, TAG_VARIABLE } from "@bundlebox/lib-process";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { stripControls } from "@bundlebox/lib-text";
import {
  type CheckEvidence,
  type CollectorSettings,
  type ExecutionEvidence,
  hashOf,
  type Metric,
  type MetricName,
  type Policy,
} from "@bundlebox/lib-verdict";
import { sourceOf } from "./gate-records.ts";
import { POLICY_FILE } from "./policy-file.ts";

export type Spent = CollectorRequest["spent"];

export interface Collecting extends Pick<CollectorRequest, "goal" | "changes" | "spent"> {
  root: string;
  env: Environment;
}

/** Opens the details of a check that gave two answers. */
export const FLAKY = "flaky: it failed, then passed when run again";

const ALWAYS_PASSED = ["PATH", "HOME", "SYSTEMROOT", TAG_VARIABLE];
const DETAILS_LENGTH = 4000;

/** A required check that nothing can answer would fail every attempt, so it is refused before any is made. */
export function refuseUnanswerable(host: Host, policy: Policy, answered: string[]): void {
  const types = host.list("collectors").map(({ name }) => name);
  for (const [name, { type }] of Object.entries(policy.collectors)) {
    if (!types.includes(type))
      throw new UserError(
        `${POLICY_FILE}: collectors.${name} has the unknown type "${type}".`,
        suggest(type, types),
      );
  }
  const orphan = [
    ...policy.acceptance_checks.filter(({ id }) => !answered.includes(id)),
    ...policy.risk_checks,
  ].find(({ required, collector }) => required && collector === null);
  if (orphan) {
    throw new UserError(
      `${POLICY_FILE}: nothing can answer the required check "${orphan.id}".`,
      'Give it a "collector". What an agent says of it would not count.',
    );
  }
}

/** Tries the required checks' collectors on untouched code. One that breaks there would fail every attempt. */
export async function refuseBrokenCollectors(host: Host, policy: Policy, place: Collecting): Promise<void> {
  const gates = [...policy.acceptance_checks, ...policy.risk_checks].filter(({ required }) => required);
  for (const [name, settings] of Object.entries(policy.collectors)) {
    const checks = gates.filter(({ collector }) => collector === name);
    if (checks.length === 0 || settings.type === "evaluator") continue;
    const { status, details } = await collectOne(host, settings, place, checks);
    if (status === "invalid") {
      throw new UserError(
        `The collector "${name}" gives no answer on the base commit: ${details}`,
        `Install what it needs, or correct it in ${POLICY_FILE} and commit that.`,
      );
    }
  }
}

/** Runs each collector that a check names, once for all its checks. */
export async function collectEvidence(
  host: Host,
  policy: Policy | null,
  place: Collecting,
): Promise<Pick<ExecutionEvidence, "acceptance" | "risks">> {
  const evidence: Pick<ExecutionEvidence, "acceptance" | "risks"> = { acceptance: [], risks: [] };
  if (!policy) return evidence;
  const all = [...policy.acceptance_checks, ...policy.quality_checks, ...policy.risk_checks];
  for (const [name, settings] of Object.entries(policy.collectors)) {
    const checks = all.flatMap(({ id, description, collector }) =>
      collector === name ? { id, description } : [],
    );
    if (checks.length === 0) continue;
    const ask = (): Promise<Omit<CheckEvidence, "check_id">> => collectOne(host, settings, place, checks);
    let record = await ask();
    // An evaluator may cost money, and is expected to vary.
    if (record.passed === false && record.provenance === "verified" && (await ask()).passed)
      record = { ...record, details: `${FLAKY}\n${record.details}` };
    for (const { id } of checks) {
      const list = policy.risk_checks.some((check) => check.id === id) ? "risks" : "acceptance";
      evidence[list].push({ check_id: id, ...record });
    }
  }
  return evidence;
}

export function metricsOf(spent: Spent): Record<MetricName, Metric> {
  const metric = (value: number | null): Metric => ({
    value,
    provenance: value === null ? "missing" : "observed",
  });
  return {
    retry_count: metric(spent.retries),
    tool_call_count: metric(spent.tool_calls),
    token_usage: metric(spent.tokens),
    runtime_seconds: metric(spent.runtime_seconds),
    financial_cost: metric(spent.usd),
  };
}

async function collectOne(
  host: Host,
  settings: CollectorSettings,
  { root, env, ...facts }: Collecting,
  checks: CollectorRequest["checks"],
): Promise<Omit<CheckEvidence, "check_id">> {
  const { type, command, options } = settings;
  const cwd = path.join(root, settings.cwd);
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "bb-collect-"));
  const commands: string[] = [];
  const tidy = (text: string): string =>
    maskSecrets(stripControls(text))
      .replaceAll(`${root}${path.sep}`, "")
      .replaceAll(scratch, "<scratch>")
      .trim();

  const run: CollectorRequest["run"] = async (argv, input) => {
    const { ended, exitCode, tail } = await runProcess({
      argv,
      input,
      cwd,
      env: environmentFor(settings, env, [cwd, root]),
      timeoutSeconds: settings.timeout_seconds,
      signal: host.signal,
    });
    commands.push(sourceOf(argv.join(" "), ended === "exited" ? exitCode : null));
    if (ended === "timeout") throw new Error(`it took over ${settings.timeout_seconds} s (timeout_seconds)`);
    if (ended !== "exited" || exitCode === null)
      throw new Error(`${argv[0]} ${ended === "cannot-start" ? "cannot start" : "was cut off"}\n${tail}`);
    return { exitCode, succeeded: settings.success_exit_codes.includes(exitCode), output: tail };
  };

  let result: Collected;
  try {
    const collector = await host.load("collectors", type);
    result = await collector({ ...facts, cwd, command, options, checks, scratch, run });
    if (typeof result.details !== "string" || ![true, false, null].includes(result.passed))
      throw new Error('it must return "passed" and "details"');
  } catch (error) {
    result = { passed: null, details: messageOf(error) };
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
  host.signal.throwIfAborted();

  const { passed, provenance = "verified", details, artifact = details } = result;
  const owner = host.list("collectors").find(({ name }) => name === type)?.plugin;
  return {
    passed,
    provenance: passed === null ? "missing" : provenance,
    status: result.status ?? (passed === null ? "invalid" : passed ? "passed" : "failed"),
    source: tidy(commands.join("; ")) || null,
    details: tidy(details).slice(-DETAILS_LENGTH),
    collector: type,
    collector_version: host.plugins.find(({ name }) => name === owner)?.version,
    artifact_hash: hashOf(tidy(artifact)),
    observed_at: new Date().toISOString(),
  };
}

/** The allowlist only narrows, so that a repository's policy cannot ask for the user's keys. */
function environmentFor(
  { env_allowlist: allowed }: CollectorSettings,
  env: Environment,
  folders: string[],
): Environment {
  const kept = Object.entries(env).filter(
    ([name]) => !allowed || [...allowed, ...ALWAYS_PASSED].includes(name),
  );
  const tools = folders.map((folder) => path.join(folder, "node_modules", ".bin"));
  return { ...Object.fromEntries(kept), CI: "true", PATH: [...tools, env.PATH].join(path.delimiter) };
}
