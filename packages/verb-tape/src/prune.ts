import type { Tap } from "@bundlebox/core";
import { openStore, STREAM_PREFIX } from "@bundlebox/lib-turn/internal";

/** A tape goes whole or not at all, since its entries name each other by their places. */
export default (async ({ ledger, before, read }, host) => {
  if (ledger !== "project") return [];
  const streams = (await (await openStore(host)).list()).map(({ name }) => STREAM_PREFIX + name);
  const idle = streams.filter((stream) =>
    read({ stream, newestFirst: true, limit: 1 }).every(({ time }) => time < before),
  );
  return idle.flatMap((stream) => read({ stream }).map(({ seq }) => seq));
}) satisfies Tap<"prune">;
