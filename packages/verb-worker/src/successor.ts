import type { Attempt, Host } from "@bundlebox/core";
import type { Order, Recorded } from "@bundlebox/lib-fleet";
import { courseOf, jobFor, withEntries } from "@bundlebox/lib-lane";

/** The job that goes on from what earlier workers reported, with the branch at `head`. */
export function jobAfter(
  host: Host,
  { job, record: before }: Order,
  entries: Recorded[],
  head: string | null,
): Order["job"] {
  if (!entries.some(({ type }) => type === "attempt.started")) return job;
  const record = {
    ...withEntries(before, entries),
    verdict: { status: "interrupted" as const, reason: "killed" },
    head,
  };
  const last = record.attempts.at(-1);
  if (last?.ended === undefined || last.ended === "interrupted")
    return jobFor(host, { ...job, lanes: [job.lane] }, record, job);

  const course = courseOf(host, record);
  const { agent: _agent, calls: _calls, ...inherited } = last;
  return {
    ...job,
    course: { ...course, made: course.made.slice(0, -1), attempts: course.attempts - 1 },
    inherited: inherited as Attempt,
  };
}
