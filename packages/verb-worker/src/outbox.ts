// A lane's sink. Entries wait here and leave together at the points from which a successor could go on:
// before an attempt, once its work is pushed, and at the end. So an attempt is never finished without its commit.
import type { EntryTypes, LaneJob, LaneSink } from "@bundlebox/core";
import { type Pen, pushCommits, type Recorded, type Report, throughOutage } from "@bundlebox/lib-fleet";
import { type Clone, REMOTE } from "./clone.ts";

/** Work that has been paid for is worth a long wait for the remote. */
const PUSH_MS = 30 * 60_000;

export interface Outbox {
  sink: LaneSink;
  /** Sends what waits, with the lane's refs. False if it did not arrive. */
  flush(more?: Pick<Report, "ending">, options?: { needsLock?: boolean }): Promise<boolean>;
  /** Once what is on its way has gone: the ending of an attempt that did not arrive. */
  unsent(): Promise<EntryTypes["attempt.billed"] | undefined>;
  verdictIsFinal(): boolean;
}

interface Setting {
  job: string;
  lane: LaneJob["lane"];
  worker: string;
  clone: Clone;
  pen: Pen;
  signal: AbortSignal;
  /** Rewrites an entry for the coordinator's machine. */
  translate(entry: Recorded): Recorded;
  /** Called when the journal refuses a report, or with the error that kept one back. */
  onBroken(error?: unknown): void;
}

export function openOutbox({ job, lane, worker, clone, pen, signal, translate, onBroken }: Setting): Outbox {
  const waiting: Recorded[] = [];
  const pushed = new Set([lane.base]);
  let sending = Promise.resolve(true);
  let attempt = 0;
  let unsent: EntryTypes["attempt.billed"] | undefined;
  let isFinal = false;

  /** In order, and nothing after one that failed. */
  const send = (make: () => Report | Promise<Report>, options?: { needsLock?: boolean }): Promise<boolean> =>
    (sending = sending.then(async (isWhole) => {
      try {
        const isAdded = isWhole && (await pen.add(await make(), options));
        if (isWhole && !isAdded) onBroken();
        return isAdded;
      } catch (error) {
        onBroken(error);
        return false;
      }
    }));

  const push = async (commits: string[]): Promise<void> => {
    const unpushed = commits.filter((commit) => !pushed.has(commit));
    await throughOutage(() => pushCommits(clone, REMOTE, job, unpushed), PUSH_MS, signal);
    for (const commit of commits) pushed.add(commit);
  };

  const flush = (more: Report = {}, options = {}): Promise<boolean> => {
    const entries = waiting.splice(0);
    return send(async () => {
      const refs = { ...(await clone.refsOf(lane)), ...more.refs };
      await push(Object.values(refs));
      return { ...more, entries, refs };
    }, options);
  };

  const take = (entry: Recorded): void => {
    const { type, data } = entry as {
      [Type in keyof EntryTypes]: { type: Type; data: EntryTypes[Type] };
    }[keyof EntryTypes];
    if (type === "attempt.usage") return void send(() => ({ entries: [entry] }));
    waiting.push(translate(entry));
    if (type === "attempt.started") attempt = data.number;
    else if (type === "lane.finished") isFinal = data.verdict.status !== "interrupted";
    else if (type === "attempt.finished") {
      const { used, costUsd, sessionId } = data.attempt;
      unsent = { lane: lane.id, number: attempt, used, costUsd, sessionId };
    } else if (type === "lane.committed") {
      const ending = unsent;
      sending = flush({ refs: { [`refs/heads/${lane.branch}`]: data.head } }).then((isSent) => {
        if (isSent && unsent === ending) unsent = undefined;
        return isSent;
      });
    }
  };

  return {
    flush,
    unsent: () => sending.then(() => unsent),
    verdictIsFinal: () => isFinal,
    sink: {
      record(stream, type, data) {
        for (const each of [data].flat()) take({ stream, type, data: each } as Recorded);
      },
      progress: (_lane, text) => void (text && send(() => ({ progress: `${worker}: ${text}` }))),
      say: (_lane, text) => void send(() => ({ say: text })),
    },
  };
}
