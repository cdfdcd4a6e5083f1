import { stripVTControlCharacters } from "node:util";

/** Groups thousands. `toLocaleString` would load ICU data, which costs more than the rest of a short command. */
export function number(value: number): string {
  return String(Math.round(value)).replaceAll(/\B(?=(\d{3})+$)/g, ",");
}

export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${number(amount)} ${amount === 1 ? singular : plural}`;
}

/** How long before now an ISO time is, in the largest unit that fits. */
export function ago(time: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(time)) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${count(minutes, "minute")} ago`;
  const hours = Math.floor(minutes / 60);
  return `${hours < 48 ? count(hours, "hour") : count(Math.floor(hours / 24), "day")} ago`;
}

export function listSome(items: readonly string[], most = 5): string {
  const shown = items.slice(0, most).join(", ");
  return items.length > most ? `${shown} and ${number(items.length - most)} more` : shown;
}

export function indent(text: string, spaces = 2): string {
  return text.replaceAll(/^(?=.)/gm, " ".repeat(spaces));
}

/** Aligns columns. Further lines of the last cell hang under their first. */
export function table(rows: readonly (readonly string[])[]): string {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
  }
  const lines = rows.map((row) => {
    const lead = row
      .slice(0, -1)
      .map((cell, column) => cell + " ".repeat((widths[column] ?? 0) - widthOf(cell) + 2));
    const hanging = `\n${" ".repeat(widthOf(lead.join("")))}`;
    return (lead.join("") + (row.at(-1) ?? "").replaceAll("\n", hanging)).trimEnd();
  });
  return lines.join("\n");
}

function widthOf(cell: string): number {
  return stripVTControlCharacters(cell).length;
}
