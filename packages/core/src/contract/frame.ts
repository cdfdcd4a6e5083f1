import type { Host } from "./host.ts";

type FrameRow = Record<string, string | number | null | undefined>;

/** A table that `frames` can query. A `time` is an ISO 8601 string in UTC, and a missing value is unknown. */
export interface Frame {
  columns: Record<string, "text" | "number" | "time">;
  /** It may only read. Keys that `columns` does not name are ignored. */
  rows(host: Host): Iterable<FrameRow> | Promise<Iterable<FrameRow>>;
}
