import { fingerprint } from "@bundlebox/lib-files";
import { appended, type Edit, type Format, HOOK_PROGRAM, lineAt, unusable, without } from "./format.ts";

const SEAL = "Written by bundlebox:wire";
const SEAL_LINE = new RegExp(String.raw`^(?:<!--|//) ${SEAL} ([\w-]+)(?: -->)?$`, "m");
/** A fence that is never closed does not count, or a block put after it could not be found again. */
const FENCED = /^\uFEFF?[ \t]*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}(?!.*`)|~{3,}(?!~))[^]*?^[ \t]*\1[`~]*[ \t]*$/gm;

type Block = Edit & { type: "block" };

function marksOf({ comment, label }: Block): string[] {
  return ["start", "end"]
    .map((side) => `bundlebox:${side}${label ? ` ${label}` : ""}`)
    .map((mark) => (comment === "html" ? `<!-- ${mark} -->` : `# ${mark}`));
}

/** A formatter may have rewrapped it. */
function unwrapped(text: string): string {
  return text.replaceAll(/\s+/g, " ").trim();
}

export const block: Format<Block> = {
  add: (text, edit) => appended(text, marksOf(edit).join(`\n${edit.text}\n`)),

  strip(text, edit) {
    const [start, end] = marksOf(edit);
    // Marks in a fenced or indented example are the user's text.
    const prose = text.replaceAll(FENCED, (example) => "x".repeat(example.length));
    const [first, second] = prose.matchAll(
      new RegExp(`(?<=^\\uFEFF?) {0,3}(?:(${start})|${end})[ \\t]*(?:\\r?\\n|$)`, "gm"),
    );
    if (!first) return { text, found: [] };
    if (!first[1] || !second || second[1])
      throw unusable(edit.file, lineAt(text, first.index), `"${start}" and "${end}" do not pair up.`);
    const rest = block.strip(without(text, first.index, second.index + second[0].length), edit);
    const body = text.slice(first.index + first[0].length, second.index);
    return { text: rest.text, found: [unwrapped(body), ...rest.found] };
  },
};

/** Ends a file with its own fingerprint, so that an edit shows in any clone. */
export function sealed(file: string, text: string): string {
  const seal = `${SEAL} ${fingerprint(unwrapped(text))}`;
  return `${text.trimEnd()}\n\n${file.endsWith(".md") ? `<!-- ${seal} -->` : `// ${seal}`}\n`;
}

function isUnedited(text: string): boolean {
  return SEAL_LINE.exec(text)?.[1] === fingerprint(unwrapped(text.replace(SEAL_LINE, "")));
}

/** We wrote it, though it may have been edited since. */
export function isOurFile(text: string): boolean {
  return text.includes(HOOK_PROGRAM) || text.includes(SEAL);
}

export const wholeFile: Format<Edit & { type: "file" }> = {
  holds: isOurFile,
  add(text, edit) {
    if (isOurFile(text)) return text;
    if (text.trim() !== "") throw unusable(edit.file, undefined, "a file of yours is already there.");
    return edit.text;
  },
  strip: (text, edit) =>
    text === edit.text || isUnedited(text) ? { text: "", found: [unwrapped(text)] } : { text, found: [] },
};
