import type { Frame } from "@bundlebox/core";
import { storeOf, withDatabase } from "./store.ts";

export default {
  columns: { seq: "number", time: "time", stream: "text", type: "text", bytes: "number" },
  rows: (host) =>
    withDatabase(host, storeOf(host, false), (database) =>
      database.prepare("SELECT seq, time, stream, type, octet_length(data) AS bytes FROM entries").all(),
    ),
} satisfies Frame;
