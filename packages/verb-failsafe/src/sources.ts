// Where failures are looked for. Each source only reads, and moves no log offset.
import type { Severity } from "@bundlebox/core";
import type { Ask } from "@bundlebox/lib-consult";
import { commandLine } from "@bundlebox/lib-process";
import { isJudged, isRed } from "@bundlebox/lib-scenarios";
import { count, listSome } from "@bundlebox/lib-text";

const RED_SHARE = { steps: 0.1, requests: 0.01 };
const EVIDENCE_LINES = 5;

export interface Symptom {
  severity: Severity;
  title: string;
  evidence: string;
  /** The cause, where it is known. */
  why?: string;
  /** What to do, without the binary's name. */
  command?: string;
}

/** `unseen` says what a source that did answer has no knowledge of. */
type Source = (ask: Ask) => Promise<{ symptoms: Symptom[]; unseen?: string[] }>;

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
const lines = (all: string[]): string => all.slice(0, EVIDENCE_LINES).join("\n");
const errorLogs = (ask: Ask) => ask("runbook logs", { all: true, peek: true, level: "error" });
const adviceOf = ({ why, fix = "" }: { why: string; fix?: string }): string => `${why} ${fix}`.trim();

function remedyFor(id: string, state: string): string | undefined {
  if (state === "dead") return commandLine(["runbook", "up", id, "--wait", "--apply"]);
  return state === "unhealthy" ? commandLine(["runbook", "down", id, "--apply"]) : undefined;
}

export const SOURCES: Record<string, Source> = {
  async services(ask) {
    const { services } = await ask("runbook status");
    if (services.length === 0) return { symptoms: [], unseen: ["no service is declared"] };
    const broken = services.filter(
      ({ state }) => state === "dead" || state === "unhealthy" || state === "occupied",
    );
    // The logs are a source of their own, which says so if they cannot be read.
    const known = broken.length > 0 ? ((await errorLogs(ask).catch(() => undefined))?.failures ?? []) : [];
    const symptoms = broken.map(({ id, state, cause, output = "" }): Symptom => {
      const failure = state === "occupied" ? undefined : known.find(({ service }) => service === id);
      return {
        severity: state === "occupied" ? "medium" : "high",
        title: `${id} is ${state}: ${cause}`,
        evidence: output,
        why: failure && adviceOf(failure),
        command: remedyFor(id, state),
      };
    });
    const down = services.filter(({ state }) => state === "down").map(({ id }) => id);
    return { symptoms, unseen: down.length > 0 ? [`not started: ${listSome(down)}`] : [] };
  },

  async logs(ask) {
    // A stopped service's log is history, and a dead one's is told with it.
    const up = (await ask("runbook status")).services
      .filter(({ state }) => state === "up")
      .map(({ id }) => id);
    if (up.length === 0) return { symptoms: [], unseen: ["no service is up"] };
    const { logs, failures, signatures } = await errorLogs(ask);
    const symptoms = up.flatMap((id): Symptom[] => {
      const command = commandLine(["runbook", "logs", id, "--all"]);
      const named = failures.filter(({ service }) => service === id);
      const others = signatures.filter(
        ({ service, example }) => service === id && named.every((failure) => failure.example !== example),
      );
      const errors = others.reduce((sum, signature) => sum + signature.count, 0);
      return [
        ...named.map((failure) => ({
          severity: failure.severity,
          title: `${id} logged ${failure.id} ${count(failure.count, "time")}`,
          evidence: failure.example,
          why: adviceOf(failure) || undefined,
          command,
        })),
        ...(errors > 0
          ? [
              {
                severity: "medium" as const,
                title: `${id} logged ${count(errors, "error")}`,
                evidence: lines(others.map(({ example }) => example)),
                command,
              },
            ]
          : []),
      ];
    });
    return {
      symptoms,
      unseen: logs.flatMap(({ service, unreadable }) => (unreadable ? `${service}: ${unreadable}` : [])),
    };
  },

  async scenarios(ask) {
    const { boards } = await ask("cookbook board");
    const unseen = boards.flatMap(({ persona, board, stale }) => {
      if (!board?.scenarios.some(isJudged)) return `no scenario of ${persona} has been judged`;
      return stale.length > 0 ? `${persona} has ${count(stale.length, "scenario")} newer than its board` : [];
    });
    const symptoms = boards.flatMap(({ persona, board }): Symptom[] => {
      const red = (board?.scenarios.filter(isJudged) ?? []).flatMap(({ title, steps }) =>
        steps.filter(isRed).map((step) => ({ title, ...step })),
      );
      if (!board || red.length === 0) return [];
      const share = red.length / (board.passed + red.length);
      const isShared = red.length > 1 && red.every(({ status }) => status === red[0]?.status);
      return [
        {
          severity: share > RED_SHARE.steps ? "high" : "low",
          title: `${persona} has ${count(red.length, "red step")} (${percent(share)})`,
          evidence: lines(red.map(({ title, reasons }) => `${title}: ${reasons[0]}`)),
          why:
            isShared && red[0]?.status === 401
              ? "Every red step got 401, so its credentials are wrong or have expired."
              : undefined,
          command: "findings --detector cookbook",
        },
      ];
    });
    return { symptoms, unseen: boards.length === 0 ? ["there are no scenarios"] : unseen };
  },

  async load(ask) {
    const { simulations } = await ask("simulate show");
    const symptoms = simulations.flatMap(({ method, url, levels }): Symptom[] => {
      const level = levels.find(({ errors, requests }) => errors > requests * RED_SHARE.requests);
      if (!level) return [];
      const kinds = Object.entries(level.errorsByKind);
      return [
        {
          severity: "medium",
          title: `${method} ${url} fails ${percent(level.errors / level.requests)} of requests at ${count(level.concurrency, "connection")}`,
          evidence: kinds.map(([kind, times]) => `${kind}: ${times}`).join(", "),
          why: kinds.every(([kind]) => kind === "429")
            ? "The server limits the rate of requests."
            : undefined,
          command: "simulate show",
        },
      ];
    });
    return { symptoms, unseen: simulations.length === 0 ? ["no load has been simulated"] : [] };
  },

  async window(ask) {
    const { windows, error } = await ask("monitor");
    const symptoms = windows
      .filter(({ state }) => state === "near" || state === "hit")
      .map(({ agent, state }): Symptom => ({
        severity: state === "hit" ? "high" : "medium",
        title: `${agent} has ${state === "hit" ? "reached" : "nearly reached"} its usage limit`,
        evidence: "",
        why: "Its window is spent until it resets.",
        command: "monitor",
      }));
    return {
      symptoms,
      unseen: [
        error ?? [],
        windows.flatMap(({ agent, state }) =>
          state === "unknown" ? `the limit of ${agent} is not known` : [],
        ),
      ].flat(),
    };
  },

  async evals(ask) {
    const { evals } = await ask("frames eval");
    const symptoms = evals
      .filter(({ state }) => state === "red")
      .map(({ id, summary, severity = "medium", evidence = "", why }) => ({
        severity,
        title: `${id}: ${summary}`,
        evidence,
        why,
        command: commandLine(["frames", "eval", id]),
      }));
    return {
      symptoms,
      unseen: evals.flatMap(({ id, state, summary }) => (state === "error" ? `${id}: ${summary}` : [])),
    };
  },

  async lanes(ask) {
    const { lanes } = await ask("lanes list");
    const symptoms = lanes
      .filter(
        ({ runId, status, taken }) =>
          runId === lanes.at(-1)?.runId && !taken && status !== "proven" && status !== "running",
      )
      .map(({ id, status, reason, evidence }): Symptom => ({
        severity: "medium",
        title: `${id} is ${status} (${reason})`,
        evidence: lines(
          evidence.flatMap(({ effect, subject, summary }) =>
            effect === "holds" || effect === "proves" ? [] : `${subject}: ${summary}`,
          ),
        ),
        command: status === "interrupted" ? "run --resume" : `lanes diff ${id}`,
      }));
    return { symptoms };
  },

  async stages(ask) {
    const { stages, first } = await ask("mainboard gaps");
    const gaps = stages.filter(({ state }) => state === "gap");
    const title = `${count(gaps.length, "stage does", "stages do")} not hold: ${gaps.map(({ id }) => id).join(", ")}`;
    return {
      symptoms: first
        ? [{ severity: "low", title, evidence: "", why: `First, ${first.detail}.`, command: first.command }]
        : [],
      unseen: stages.flatMap(({ id, state, detail }) => (state === "unknown" ? `${id}: ${detail}` : [])),
    };
  },
};
