// The one copy of the console's state. However many pages are open, each panel runs once for a change.
import { EventEmitter, setMaxListeners } from "node:events";
import path from "node:path";
import { type Host, isUserError, messageOf } from "@bundlebox/core";
import { maskSecrets } from "@bundlebox/lib-secrets";
import pTimeout from "p-timeout";
import { watchLedgers } from "./ledgers.ts";
import type { ConsoleState, PanelState } from "./state.ts";

const DEFAULT_ORDER = 100;
const PANEL_TIMEOUT_MS = 60_000;
const MAX_PANEL_MB = 16;
/** Transcripts and the clock move without any entry in a ledger. */
const MAX_AGE_MS = 5000;
/** A panel rests this many times as long as it ran, so that a slow one cannot take the machine. */
const REST_FACTOR = 4;

interface Slot {
  state: PanelState;
  json?: string;
  /** Each string of its last answer, masked. */
  masked?: Map<string, string>;
  running?: Promise<void>;
  last?: { position: string; endedAt: number; tookMs: number; restMs: number };
}

export interface Feed {
  /** A panel that has not changed is the same object as before. */
  state(): ConsoleState;
  /** Runs the panels that may be out of date, and resolves when all have answered. It never rejects. */
  refresh(options?: { letRest: boolean }): Promise<void>;
  changes: EventEmitter<{ change: [] }>;
  close(): void;
}

export function openFeed(host: Host): Feed {
  const changes = new EventEmitter<{ change: [] }>().setMaxListeners(0);
  // Each running panel listens to it.
  setMaxListeners(0, host.signal);
  const slots = host
    .list("panels")
    .toSorted((a, b) => (a.order ?? DEFAULT_ORDER) - (b.order ?? DEFAULT_ORDER))
    .map(({ name, title, summary }): Slot => ({ state: { name, title, summary, blocks: null } }));
  const [ledgers, panelsHost] = [watchLedgers(host), quieted(host)];
  let changedAt = new Date().toISOString();

  const run = async (slot: Slot, position: string): Promise<void> => {
    const startedAt = performance.now();
    const json = await answerOf(panelsHost, slot.state.name);
    if (json !== slot.json) {
      const { name, title, summary } = slot.state;
      slot.json = json;
      slot.state = { name, title, summary, ...parseMasked(json, slot) };
      changedAt = new Date().toISOString();
      changes.emit("change");
    }
    const endedAt = performance.now();
    const tookMs = endedAt - startedAt;
    // One long run, such as the first reading of all transcripts, says nothing of the next.
    slot.last = { position, endedAt, tookMs, restMs: REST_FACTOR * Math.min(tookMs, slot.last?.tookMs ?? 0) };
    slot.running = undefined;
  };

  return {
    changes,
    close: ledgers.close,
    state: () => ({
      project: path.basename(host.root),
      bin: host.bin,
      changedAt,
      panels: slots.map(({ state }) => state),
    }),
    async refresh({ letRest } = { letRest: false }) {
      const position = ledgers.position();
      for (const slot of slots)
        if (!slot.running && isDue(slot, position, letRest)) slot.running = run(slot, position);
      await Promise.all(slots.map(({ running }) => running));
    },
  };
}

function isDue({ last }: Slot, position: string, letRest: boolean): boolean {
  if (!last) return true;
  const age = performance.now() - last.endedAt;
  if (position !== last.position) return !letRest || age > last.restMs;
  return age > Math.max(MAX_AGE_MS, last.restMs);
}

/** Masking is most of the work for a long table, and few of its strings are new. */
function parseMasked(json: string, slot: Slot): Pick<PanelState, "blocks"> {
  const [earlier, masked] = [slot.masked, new Map<string, string>()];
  slot.masked = masked;
  return JSON.parse(json, (_key, value: unknown) => {
    if (typeof value !== "string") return value;
    if (!masked.has(value)) masked.set(value, earlier?.get(value) ?? maskSecrets(value));
    return masked.get(value);
  }) as Pick<PanelState, "blocks">;
}

/** A panel runs over and over, so the terminal gets each of its warnings once, and none of its progress. */
function quieted(host: Host): Host {
  const said = new Set<string>();
  return {
    ...host,
    notify(notice) {
      if (notice.type !== "warning" || said.has(notice.text)) return;
      said.add(notice.text);
      host.notify(notice);
    },
  };
}

async function answerOf(host: Host, name: string): Promise<string> {
  try {
    const panel = await host.load("panels", name);
    const blocks = await pTimeout(Promise.resolve(panel(host)), {
      milliseconds: PANEL_TIMEOUT_MS,
      message: `It gave no answer in ${PANEL_TIMEOUT_MS / 1000} seconds.`,
      signal: host.signal,
    });
    if (!Array.isArray(blocks)) throw new Error("A panel must return a list of blocks.");
    const json = JSON.stringify({ blocks });
    if (json.length > MAX_PANEL_MB * 1e6) throw new Error(`Its data is over ${MAX_PANEL_MB} MB.`);
    return json;
  } catch (error) {
    const text = isUserError(error) ? `${error.message} ${error.fix}` : messageOf(error);
    return JSON.stringify({ blocks: null, error: text });
  }
}
