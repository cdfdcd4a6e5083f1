import { count, listSome, number } from "@bundlebox/lib-text";
import { dayOf, dollars, type Reading, type Spending } from "@bundlebox/lib-usage";

export const SPENDING_HEADINGS = ["Input", "Cache read", "Cache write", "Output", "Cost"];

export function spendingCells(spent: Spending): string[] {
  const { input, cacheRead, cacheWrite, output } = spent.used;
  return [...[input, cacheRead, cacheWrite, output].map(number), costText(spent)];
}

function costText({ costUsd, pricedUsd }: Spending): string {
  if (costUsd !== null) return dollars(costUsd);
  return pricedUsd > 0 ? `over ${dollars(pricedUsd)}` : "unknown";
}

export function localTime(iso: string): string {
  return `${dayOf(Date.parse(iso))} ${new Date(iso).toTimeString().slice(0, 5)}`;
}

/** Pads these columns on the left, so that digits line up. */
export function alignRight(rows: string[][], from: number, to = Infinity): string[][] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, cell.length);
  return rows.map((row) =>
    row.map((cell, at) => (at >= from && at < to ? cell.padStart(widths[at] ?? 0) : cell)),
  );
}

export const NO_TRANSCRIPT = " (no transcript)";

/** What a reader must know before trusting the figures. */
export function caveats({ unpriced }: Spending, unreadable: Reading["unreadableLines"]): string[] {
  const lines = unreadable.reduce((sum, file) => sum + file.lines, 0);
  const unread = unpriced.filter((name) => name.endsWith(NO_TRANSCRIPT));
  const models = unpriced.filter((name) => !unread.includes(name));
  return [
    models.length > 0 && `No price is known for ${listSome(models)}. Set one in tokens.prices.`,
    unread.length > 0 &&
      `For ${listSome(unread)}, only what the agent reported is counted, which may be nothing.`,
    lines > 0 &&
      `${count(lines, "unreadable line")} left out, in ${listSome(
        unreadable.map(({ path }) => path),
        2,
      )}.`,
  ].flatMap((text) => text || []);
}
