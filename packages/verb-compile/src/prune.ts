import type { Tap } from "@bundlebox/core";

/** Each checkout keeps its latest units, which `route` reads. */
export default (({ before, read }) => {
  const compiled = read({ types: ["units.compiled"] });
  const latest = new Map(compiled.map(({ stream, seq }) => [stream, seq]));
  return compiled.flatMap(({ stream, seq, time }) =>
    time < before && latest.get(stream) !== seq ? seq : [],
  );
}) satisfies Tap<"prune">;
