import { suggest, UserError } from "@bundlebox/core";
import type { TapeEntry, TapeStore, TapeView } from "../contract/tape.ts";

/** Far more than any model takes. It keeps a tape with no anchors from being read whole. */
const MOST_ENTRIES = 2000;
/** A shorter result costs no more than its mask. */
const SHORTEST_MASKED = 200;
const FIRST_PAGE = 8;

type Anchor = TapeEntry<"anchor">;

/** Newest first. The first few nearly always suffice. */
async function* anchorsOf(store: TapeStore, tape: string): AsyncIterable<Anchor> {
  for (let before, limit = FIRST_PAGE; ; limit *= 4) {
    const page = (await store.read(tape, {
      kinds: ["anchor"],
      newestFirst: true,
      before,
      limit,
    })) as Anchor[];
    yield* page;
    if (page.length < limit) return;
    before = page.at(-1)?.id;
  }
}

/** The latest anchor that starts a view, or the latest of that name, with the bounds of its view. */
async function locate(
  store: TapeStore,
  tape: string,
  name?: string,
): Promise<{ anchor?: Anchor; end?: number; maskedBefore: number }> {
  let [end, maskedBefore]: [number | undefined, number] = [undefined, 0];
  const passed = new Set<string>();
  for await (const anchor of anchorsOf(store, tape)) {
    if (anchor.maskBefore !== undefined) maskedBefore = Math.max(maskedBefore, anchor.maskBefore);
    else if (name === undefined || anchor.name === name) return { anchor, end, maskedBefore };
    else {
      [end, maskedBefore] = [anchor.id, 0];
      passed.add(anchor.name);
    }
  }
  if (name === undefined) return { maskedBefore };
  throw new UserError(`The tape ${tape} has no anchor "${name}".`, suggest(name, [...passed].slice(0, 20)));
}

/** A link is `name`, or `tape#name`. */
export async function followLink(store: TapeStore, from: string, link: string): Promise<Anchor | undefined> {
  const mark = link.lastIndexOf("#");
  return (await locate(store, mark < 0 ? from : link.slice(0, mark), link.slice(mark + 1))).anchor;
}

export async function viewOf(store: TapeStore, tape: string, name?: string): Promise<TapeView> {
  const { anchor, end, maskedBefore } = await locate(store, tape, name);
  const kinds = ["message", "tool-call", "tool-result"] as const;
  const newest = await store.read(tape, {
    after: anchor?.id,
    before: end,
    kinds,
    newestFirst: true,
    limit: MOST_ENTRIES,
  });
  const entries = paired(newest.toReversed() as TapeView["entries"]).map((entry) =>
    entry.kind === "tool-result" && entry.id < maskedBefore && entry.text.length >= SHORTEST_MASKED
      ? { ...entry, text: `[Masked. tape.read id=${entry.id} shows it.]` }
      : entry,
  );
  if (!anchor) return { entries, maskedBefore };

  const linked: { name: string; summary: string }[] = [];
  for (const link of anchor.links ?? []) {
    // The other tape may have been pruned.
    const other = await followLink(store, tape, link).catch(() => undefined);
    if (other?.summary && other.summary !== anchor.summary)
      linked.push({ name: link, summary: other.summary });
  }
  return { anchor: { ...anchor, linked }, entries, maskedBefore };
}

/** Providers refuse a call with no result, which a kill leaves, and a result with no call, which a handoff leaves. */
function paired(entries: TapeView["entries"]): TapeView["entries"] {
  const open = new Map<string, TapeEntry<"tool-call">>();
  const view: TapeView["entries"] = [];
  const closeAll = (): void => {
    const text = "No result was recorded. The call may or may not have run.";
    for (const { id, time, call, tool } of open.values())
      view.push({ kind: "tool-result", id, time, call, tool, text, isError: true });
    open.clear();
  };
  for (const entry of entries) {
    if (entry.kind === "message") closeAll();
    else if (entry.kind === "tool-call") {
      if (view.at(-1)?.kind === "tool-result" || entry.by === "person" || open.has(entry.call)) closeAll();
      open.set(entry.call, entry);
    } else if (!open.delete(entry.call)) continue;
    view.push(entry);
  }
  closeAll();
  return view;
}
