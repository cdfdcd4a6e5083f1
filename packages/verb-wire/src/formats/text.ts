import { appended, type Edit, type Format, HOOK_PROGRAM, lineAt, unusable, without } from "./format.ts";

export const SKILL_MARK = "<!-- Written by bundlebox:wire -->";

const MARKS = {
  html: ["<!-- bundlebox:start -->", "<!-- bundlebox:end -->"],
  hash: ["# bundlebox:start", "# bundlebox:end"],
};

export const block: Format<Edit & { type: "block" }> = {
  add: (text, edit) => appended(text, MARKS[edit.comment].join(`\n${edit.text}\n`)),

  strip(text, edit) {
    const [start, end] = MARKS[edit.comment];
    const marks = text.matchAll(
      new RegExp(`(?<=^\\uFEFF?)[ \\t]*(?:(${start})|${end})[ \\t]*(?:\\r?\\n|$)`, "gm"),
    );
    const [first, second] = marks;
    if (!first) return { text, found: [] };
    if (!first[1] || !second || second[1])
      throw unusable(edit.file, lineAt(text, first.index), `"${start}" and "${end}" do not pair up.`);
    const rest = block.strip(without(text, first.index, second.index + second[0].length), edit);
    const body = text.slice(first.index + first[0].length, second.index);
    // A formatter may have rewrapped it.
    return { text: rest.text, found: [body.replaceAll(/\s+/g, " ").trim(), ...rest.found] };
  },
};

export function isOurFile(text: string): boolean {
  return text.includes(HOOK_PROGRAM) || text.includes(SKILL_MARK);
}

export const wholeFile: Format<Edit & { type: "file" }> = {
  add(text, edit) {
    if (text.trim() !== "") throw unusable(edit.file, undefined, "a file of yours is already there.");
    return edit.text;
  },
  strip: (text) =>
    isOurFile(text) ? { text: "", found: [text.replaceAll("\r\n", "\n")] } : { text, found: [] },
};
