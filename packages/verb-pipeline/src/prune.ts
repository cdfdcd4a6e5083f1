import type { Tap } from "@bundlebox/core";

/** A stage with no episode left simply runs again. */
export default (({ before, read }) =>
  read({ types: ["episode.recorded", "pipeline.finished"] }).flatMap(({ seq, time }) =>
    time < before ? seq : [],
  )) satisfies Tap<"prune">;
