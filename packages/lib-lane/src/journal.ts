// What a lane records of its decisions: a short line for its report, and the whole lineage for `bound`.
import type { Host, LaneJob, LaneSink, Verdict } from "@bundlebox/core";
import {
  evaluationEvents,
  finishEvent,
  idOf,
  type LineageEvent,
  policyEvent,
  recordLineage,
} from "@bundlebox/lib-bound";
import type { Policy } from "@bundlebox/lib-verdict";
import { streamOf } from "./records.ts";
import type { Ruling } from "./ruling.ts";

export interface Journal {
  hasAttempted(): boolean;
  /** Opens the lineage of a command that will make attempts. */
  begin(policy: Policy | null, checkpoint: string, contract: string): void;
  attemptStarted(number: number): void;
  /** Records a ruling, and returns what records the act that followed it. */
  ruled(
    ruling: Ruling,
    attempt: number,
    head: string,
  ): (act: { isCarriedOut: boolean; note?: string; newContract?: string }) => void;
  close(verdict: Verdict): void;
}

export function openJournal(host: Host, job: LaneJob, sink: LaneSink): Journal {
  const { lane } = job;
  const [stream, runId] = [streamOf(job.runId), idOf("run", lane.id)];
  let [hasAttempted, isOpen] = [false, false];
  const record = (...events: LineageEvent[]): void => {
    isOpen = true;
    recordLineage(sink.record, host.env, runId, events);
  };

  return {
    hasAttempted: () => hasAttempted,

    begin(policy, commit, step) {
      sink.record(stream, "lane.checkpoint", { lane: lane.id, commit });
      const metadata = { agent: job.agent, ...(job.model && { model: job.model }), run: job.runId };
      const checkpoint = { checkpoint_id: idOf("cp"), step, head: commit, files: null, message: "" };
      if (!job.earlier?.attempts) {
        record({ event: "run_started", task: lane.title, metadata, lane: lane.id });
        if (policy) record(policyEvent(policy));
      }
      record({ event: "checkpoint.created", ...checkpoint });
    },

    attemptStarted(number) {
      hasAttempted = true;
      sink.record(stream, "attempt.started", { lane: lane.id, number, agent: job.agent });
    },

    ruled({ step, evaluation }, attempt, head) {
      const { decision, next_action } = evaluation;
      const contract = step.contract.id;
      const { ids, events } = evaluationEvents({
        runId,
        contractId: contract,
        attempt,
        description: lane.title,
        inputs: step,
        result: evaluation,
        basis: { branch: lane.branch, head },
      });
      record(...events);
      return ({ isCarriedOut, note, newContract }) => {
        sink.record(stream, "lane.decided", {
          lane: lane.id,
          contract,
          attempt,
          decision,
          isCarriedOut,
          note,
        });
        record({
          event: "action.observed",
          ...ids,
          intended_action: next_action,
          observed_action: isCarriedOut ? next_action : null,
          observed_provenance: "observed",
          matches_reported: null,
          new_contract_id: newContract,
          note,
        });
      };
    },

    close({ status, reason }) {
      const ending = status === "failed" || status === "interrupted" ? status : "completed";
      if (isOpen) record(finishEvent(ending, reason ? `${status} (${reason})` : status));
    },
  };
}
