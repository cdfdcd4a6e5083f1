import type { Command, SkippedFile } from "@bundlebox/core";
import { languageTitle } from "@bundlebox/kernel";
import { groupBy, openIndex } from "@bundlebox/lib-index";
import { count, indent, listSome, number, table } from "@bundlebox/lib-text";

const COLUMNS = ["files", "lines", "declarations", "tokens"] as const;

type LanguageRow = { language: string } & Record<(typeof COLUMNS)[number], number>;

interface Stat {
  kernel: "native" | "portable";
  files: number;
  /** Largest first. Tokens are estimates. */
  languages: LanguageRow[];
  /** Their declarations may be incomplete. */
  partlyParsed: string[];
  skipped: SkippedFile[];
}

const command: Command<{}, Stat> = {
  effect: "read",

  async run(_input, host) {
    const { kernel, files, skipped } = await openIndex(host);
    const rows = new Map<string, LanguageRow>();
    for (const file of files) {
      const language = file.language ? languageTitle(file.language) : "Other text";
      const row = rows.get(language) ?? { language, files: 0, lines: 0, declarations: 0, tokens: 0 };
      rows.set(language, row);
      row.files += 1;
      row.lines += file.lines;
      row.declarations += file.outline().declarations.length;
      row.tokens += file.tokens;
    }
    return {
      kernel,
      files: files.length,
      languages: [...rows.values()].toSorted((a, b) => b.tokens - a.tokens),
      partlyParsed: files.filter(({ hasSyntaxErrors }) => hasSyntaxErrors).map(({ path }) => path),
      skipped,
    };
  },

  render({ kernel, files, languages, partlyParsed, skipped }, view) {
    const header = ["Language", "Files", "Lines", "Declarations", "Tokens (estimated)"].map(view.dim);
    const rows = languages.map((row) => [row.language, ...COLUMNS.map((column) => number(row[column]))]);
    const skips = Array.from(
      groupBy(skipped, ({ reason }) => reason),
      ([reason, group]) => [
        reason,
        listSome(
          group.map(({ path }) => path),
          2,
        ),
      ],
    );
    return [
      `${count(files, "file")}, read by the ${kernel} kernel`,
      rows.length > 0 && table([header, ...rows]),
      partlyParsed.length > 0 && `Parsed only in part\n${indent(listSome(partlyParsed, 3))}`,
      skips.length > 0 && `Skipped\n${indent(table(skips))}`,
    ]
      .filter(Boolean)
      .join("\n\n");
  },
  next: () => "arc lookup <name>",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "arc stat": typeof command;
  }
}
