// Charters and reviews name standards by id, so an id never changes its meaning.
import type { SignalName } from "./clues.ts";

export interface Standard {
  id: string;
  /** What holds when it is met. */
  claim: string;
  /** Any one of these signals selects it. With none, it always applies. */
  when: SignalName[];
  detectors: string[];
  /** The languages that its detectors can judge, where that is not all. Other code needs a review as well. */
  languages?: string[] | "parsed";
}

const JAVASCRIPT = ["javascript", "typescript", "tsx"];

const reviewed = (id: string, when: SignalName[], claim: string): Standard => ({
  id,
  claim,
  when,
  detectors: [],
});
const measured = (
  id: string,
  detectors: string[],
  claim: string,
  languages?: Standard["languages"],
): Standard => ({
  id,
  claim,
  when: [],
  detectors,
  languages,
});

export const STANDARDS: Standard[] = [
  measured("SEC-1", ["secret-scan"], "No credential is committed"),
  reviewed(
    "SEC-2",
    ["service", "boundary"],
    "Input from outside is checked, and never reaches a query, shell or path as code",
  ),
  reviewed(
    "SEC-3",
    ["auth", "money"],
    "Each protected action checks who is asking and what they may do, and refuses by default",
  ),
  measured(
    "SEC-4",
    ["dead-deps", "lockfile-drift"],
    "Declared dependencies are used, and the lockfile agrees with them",
    [...JAVASCRIPT, "python", "rust"],
  ),
  reviewed(
    "SEC-5",
    ["auth"],
    "Passwords, sessions and tokens rest on proven primitives, and can expire and be revoked",
  ),
  reviewed("PRV-1", ["pii"], "Personal data is kept only where it is needed, and can be erased"),
  reviewed(
    "PRV-2",
    ["pii", "auth", "money"],
    "Personal data and credentials stay out of logs, errors and addresses",
  ),
  reviewed("A11Y-1", ["ui"], "Every control works from the keyboard, with focus in sight"),
  reviewed(
    "A11Y-2",
    ["ui"],
    "Controls and images have names that a screen reader can say, and colour is never the only cue",
  ),
  reviewed("I18N-1", ["i18n"], "Text for users comes from the catalogue in whole sentences"),
  reviewed(
    "I18N-2",
    ["i18n", "money"],
    "Dates, numbers and amounts keep their zone or currency, and are shown by locale",
  ),
  reviewed("PERF-1", ["state"], "Queries are bounded, and none runs once for each row of another"),
  reviewed("PERF-2", ["service"], "One request cannot take unbounded time or memory"),
  reviewed("REL-1", ["network"], "Each outgoing call has a deadline, and retries are few and spaced"),
  reviewed(
    "REL-2",
    ["service", "network", "state", "boundary"],
    "A failure is handled or passed on with its cause, and what was opened is closed",
  ),
  reviewed(
    "REL-3",
    ["state"],
    "Writes that belong together happen together or not at all, even when two run at once",
  ),
  reviewed("REL-4", ["money"], "Amounts are exact, and a repeated request charges once"),
  measured("MNT-1", ["big-file", "god-file"], "No file is too large to work on", "parsed"),
  measured("MNT-2", ["dead-exports", "orphan-files"], "No code is left unused", [
    ...JAVASCRIPT,
    "python",
    "go",
  ]),
  measured("MNT-3", ["duplicate-blocks"], "No long block is copied", "parsed"),
  measured(
    "MNT-4",
    ["oversight"],
    "No function is far longer or deeper than the tree's norm, and no file reads as unreviewed",
    "parsed",
  ),
  measured("MNT-5", ["missing-tests"], "A test reaches the code that changed lately", "parsed"),
  reviewed("OBS-1", ["service"], "A failed request leaves a log line with enough in it to find the cause"),
  reviewed("OBS-2", ["service"], "Whoever runs it can tell from outside whether it is healthy"),
  measured("DOC-1", ["doc-links", "doc-drift"], "The documents' links and counts match the tree"),
  reviewed("DOC-2", ["service"], "Each endpoint and setting is documented as it behaves"),
  measured(
    "SHIP-1",
    ["merge-markers", "debug-leftovers"],
    "No conflict marker or debugging statement is left in",
  ),
  measured(
    "SHIP-2",
    ["worktree-hygiene"],
    "The checkout is not behind its upstream, and holds no pile of uncommitted work",
  ),
  reviewed(
    "SHIP-3",
    ["state"],
    "A change to stored data can be rolled out beside the old code, and rolled back",
  ),
];

export const STANDARD_IDS = STANDARDS.map(({ id }) => id);

export function claimOf(id: string): string {
  return STANDARDS.find((standard) => standard.id === id)?.claim ?? "";
}
