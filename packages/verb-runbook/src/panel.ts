import fs from "node:fs";
import type { Block, Host, Panel, Tone } from "@bundlebox/core";
import { MIB } from "./declared.ts";
import { digestOf, presentable } from "./log/digest.ts";
import { listSources, type LogSource } from "./log/sources.ts";
import type { ServiceState } from "./state.ts";

/** The panel is drawn every few seconds, so it folds only the end of each log. */
const TAIL_BYTES = 128 * 1024;
const SIGNATURES_SHOWN = 15;

const TONES: Record<ServiceState["state"] | "error" | "warn" | "info", Tone> = {
  up: "good",
  starting: "info",
  down: "info",
  occupied: "warn",
  unhealthy: "bad",
  dead: "bad",
  error: "bad",
  warn: "warn",
  info: "info",
};

export default (async (host) => {
  const { services } = await host.call("runbook status");
  if (services.length === 0)
    return [{ type: "note", text: "No services are declared.", command: "runbook init" }];
  const sources = await listSources(host, undefined);
  const rows = services.map(async ({ id, state, url, port, memoryBytes, cause }) => ({
    key: id,
    cells: [
      { text: state, tone: TONES[state] },
      id,
      url ?? (port ? `port ${port}` : ""),
      memoryBytes === null ? "" : Math.round(memoryBytes / MIB),
      cause ?? "",
    ],
    details: await Promise.all(
      sources.filter(({ service }) => service === id).map((each) => recentLog(host, each)),
    ),
  }));
  const columns = ["State", "Service", "Address", "Memory (MiB)", "Why"].map((label) => ({ label }));
  return [{ type: "table", columns, rows: await Promise.all(rows) }];
}) satisfies Panel;

async function recentLog({ signal }: Host, { locate, runStart, secrets }: LogSource): Promise<Block> {
  try {
    const file = locate();
    const start = Math.max(runStart, fs.statSync(file).size - TAIL_BYTES);
    const stretch = { file, start, isMidLine: start > runStart };
    const { signatures } = await digestOf([stretch], { known: [], isBeingWritten: false, signal });
    return {
      type: "table",
      title: "The end of its log",
      columns: [
        { label: "Level" },
        { label: "Lines", format: "number" },
        { label: "Signature", format: "code" },
      ],
      rows: signatures.slice(0, SIGNATURES_SHOWN).map((row, index) => ({
        key: String(index),
        cells: [{ text: row.level, tone: TONES[row.level] }, row.count, presentable(row, secrets).signature],
      })),
    };
  } catch {
    return { type: "note", text: "One of its logs cannot be read.", command: "runbook logs --peek" };
  }
}
