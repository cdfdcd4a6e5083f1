// The stretches of a session that one script could have replaced.
import type { Activity, Host } from "@bundlebox/core";
import { deedsOf, eachRecentSession, type Shape, shapesOf } from "@bundlebox/lib-activity";

export interface Stretch {
  session: string;
  agent: string;
  commands: (Shape & { time: number })[];
}

/** Without their arguments, these say nothing. */
const LOOKING =
  /^(?:cat|bat|less|more|nl|head|tail|sed|awk|[ef]?grep|rg|ag|ack|git grep|ls|find|fd|tree|pwd|wc|which|stat|file)$/;

export async function readStretches(host: Host, since: string): Promise<Stretch[]> {
  const sessions = await eachRecentSession(host, since, ({ id, agent, threads }) =>
    threads.flatMap((thread) =>
      stretchesOf(host, thread).map((commands) => ({ session: id, agent, commands })),
    ),
  );
  return sessions.flat();
}

/** An edit, a prompt or a failure takes a judgement, and so ends a stretch. */
function stretchesOf({ bin }: Host, thread: Activity[]): Stretch["commands"][] {
  const failed = new Set(
    thread.flatMap((item) => (item.type === "tool-result" && item.isError ? item.id : [])),
  );
  const stretches: Stretch["commands"][] = [[]];
  for (const item of thread) {
    if (item.type === "prompt") stretches.push([]);
    if (item.type !== "tool-call") continue;
    const shapes = item.call.kind === "shell" ? shapesOf(item.call.command) : [];
    const work = shapes.filter(({ text }) => !LOOKING.test(text));
    const isEdit = deedsOf(item, { bin, tools: [] }).some(({ type }) => type === "edit");
    if (isEdit || (work.length > 0 && failed.has(item.id))) stretches.push([]);
    else stretches.at(-1)?.push(...work.map((shape) => ({ ...shape, time: item.time })));
  }
  return stretches.filter(({ length }) => length > 0);
}
