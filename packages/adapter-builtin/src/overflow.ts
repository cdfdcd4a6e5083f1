// The model cannot sum up what it cannot take in, so this summary is put together from the tape.
import { clip } from "@bundlebox/lib-text";
import type { TapeView, Turn } from "@bundlebox/lib-turn";
import { describeAnchor, describeForModels } from "@bundlebox/lib-turn/internal";

const LONGEST = { earlier: 4000, request: 8000, step: 200 };
const STEPS_LISTED = 12;

export async function handOff({ tape }: Turn, view: TapeView): Promise<void> {
  const line = (entry: TapeView["entries"][number], most: number): string =>
    `#${entry.id} ${clip(describeForModels(entry), most)}`;
  const requests = view.entries.filter((entry) => entry.kind === "message" && entry.role === "user");
  const steps = view.entries.filter((entry) => !requests.includes(entry)).slice(-STEPS_LISTED);
  const kept = [...new Set([...requests.slice(0, 1), ...requests.slice(-2)])];
  const parts = [
    "The context overflowed. Go on with the last request. tape_read shows any # in full, and tape_search finds the rest.",
    clip(describeAnchor(view), LONGEST.earlier),
    ...[...kept, ...steps]
      .toSorted((a, b) => a.id - b.id)
      .map((entry) => line(entry, kept.includes(entry) ? LONGEST.request : LONGEST.step)),
  ];
  await tape.handoff({ name: "overflow", summary: parts.filter(Boolean).join("\n\n") });
}
