import { type Host, UserError } from "@bundlebox/core";
import { maskData } from "@bundlebox/lib-secrets";
import type { Tape, TapeEntry, TapeItem, TapeQuery, TapeStore } from "../contract/tape.ts";
import { ledgerStore } from "./ledger-store.ts";
import { searchTapes } from "./search.ts";
import { followLink, viewOf } from "./view.ts";

const LONGEST_NAME = 200;
const SECRET_NAME = /(?:^|_)(?:KEY|TOKEN|SECRET|PASSWORD)$/i;
export const HITS = 20;

export async function openStore(host: Host): Promise<TapeStore> {
  return (await host.hooks.first("tapeStore", {})) ?? ledgerStore(host);
}

/** A tape exists from its first entry. */
export async function openTape(host: Host, name: string): Promise<Tape> {
  return tapeOn(host, await openStore(host), name);
}

/** Masks whatever looks like a credential, and the values of this process's own. */
export function masked<Data>({ env }: Host, data: Data): Data {
  return maskData(
    data,
    Object.entries(env).flatMap(([name, value]) => (value && SECRET_NAME.test(name) ? value : [])),
  );
}

export function tapeOn(host: Host, store: TapeStore, name: string): Tape {
  checkName("A tape", name);
  const tape: Tape = {
    name,
    append(...items) {
      const time = new Date().toISOString();
      return store.append(
        name,
        items.map((item) => ({ time, ...maskedItem(host, item) })),
      );
    },
    read: <Kind extends TapeItem["kind"]>(query: TapeQuery<Kind> = {}) =>
      store.read(name, query) as Promise<TapeEntry<Kind>[]>,
    view: (anchor) => viewOf(store, name, anchor),
    search: (text, { kinds, limit = HITS } = {}) =>
      searchTapes(host, store, { tape: name, text, kinds, limit }),

    async handoff({ name: anchor, summary, links = [] }) {
      checkName("An anchor", anchor);
      for (const link of links) await followLink(store, name, link);
      return tape.append({
        kind: "anchor",
        name: anchor,
        ...(summary && { summary }),
        ...(links.length > 0 && { links }),
      });
    },

    async fork(other) {
      const fork = tapeOn(host, store, other);
      if ((await fork.read({ limit: 1 })).length > 0)
        throw new UserError(`The tape ${other} exists already.`, "Choose another name.");
      await fork.append(...(await startOfFork(tape)));
      return fork;
    },
  };
  return tape;
}

/** An anchor that links back to the tape, then a copy of its view. */
async function startOfFork(tape: Tape): Promise<TapeItem[]> {
  const { anchor, entries, maskedBefore } = await tape.view();
  const links = (anchor ? [anchor.name, ...(anchor.links ?? [])] : []).map((link) =>
    link.includes("#") ? link : `${tape.name}#${link}`,
  );
  // A mask names an id on this tape, so the fork gets what was masked.
  const hidden =
    maskedBefore > 0
      ? await tape.read({ after: anchor?.id, before: maskedBefore, kinds: ["tool-result"] })
      : [];
  const wholes = new Map(hidden.map((entry) => [entry.id, entry]));
  return [
    { kind: "anchor", name: "fork", summary: anchor?.summary, links },
    { kind: "event", name: "fork", data: { from: tape.name } },
    ...entries.map((entry) => wholes.get(entry.id) ?? entry).map(({ id: _id, ...item }) => item),
  ];
}

/** A provider's signature looks like a secret, and must go back to it unchanged. */
function maskedItem<Item extends TapeItem>(host: Host, item: Item): Item {
  return "provider" in item
    ? { ...masked(host, { ...item, provider: undefined }), provider: item.provider }
    : masked(host, item);
}

function checkName(what: string, name: string): void {
  if (name.length > LONGEST_NAME || !/^[^\p{Cc}#]+$/u.test(name))
    throw new UserError(
      `${what} cannot be called ${JSON.stringify(name.slice(0, 60))}.`,
      `Use 1 to ${LONGEST_NAME} characters on one line, with no "#".`,
    );
}
