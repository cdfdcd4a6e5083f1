import type { SourceFile } from "@bundlebox/core";
import { isForContributors, lineAt, markdownNodes } from "@bundlebox/lib-detect";

/** A sentence that says how many of something the project has. */
export interface CountClaim {
  line: number;
  sentence: string;
  /** The number as it is written, and where. */
  written: string;
  start: number;
  /** Up to three words after the number. */
  words: string[];
  /** What stands before the verb. */
  subject: string;
  /** The sentence goes on to list them, so the number cannot change alone. */
  isListed: boolean;
}

export interface ScriptClaim {
  line: number;
  script: string;
  command: string;
}

export const NUMBER_WORDS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split(
    " ",
  );

const COUNT = new RegExp(
  String.raw`\b(?:contains|has|have|ships(?:\s+with)?|includes|provides|holds|defines|consists\s+of|comes\s+with|there\s+are)\s+\**(\d{1,5}|${NUMBER_WORDS.slice(2).join("|")})\**((?:\s+[\x60*]*\.?[a-z][\w-]*[\x60*]*){1,3})`,
  "gi",
);
/** Advice, examples and history state no fact about the tree. */
const NOT_A_FACT =
  /\b(?:if|when|once|suppose|assum\w+|imagine|say|example|e\.g|you|your|should|must|may|might|will|would|each|every|new|more|other|main|most|key|only|also|added|removed)\b/i;
const SENTENCE = /(?:[^.!?]|[.!?](?!\s))+[.!?]?/g;
const RUN_SCRIPT = /\b(?:npm run(?:-script)?|pnpm run) ([a-z][\w:.-]*\w)(?![\w:.<*{$[/-])/g;
const ABOUT_DEVELOPING = /develop|contribut|from source|running (?:the )?tests|^tests?$|^testing$|^scripts$/i;

export async function claimsIn({
  path,
  text,
}: SourceFile): Promise<{ counts: CountClaim[]; scripts: ScriptClaim[] }> {
  const [counts, scripts]: [CountClaim[], ScriptClaim[]] = [[], []];
  const readsScripts = isForContributors(path) || /^readme\.md$/i.test(path);
  if (text.search(COUNT) < 0 && !(readsScripts && text.search(RUN_SCRIPT) >= 0)) return { counts, scripts };

  let isAboutDeveloping = isForContributors(path);
  for (const node of await markdownNodes(text)) {
    const offset = node.position?.start.offset ?? 0;
    const source = text.slice(offset, node.position?.end.offset);
    if (node.type === "heading")
      isAboutDeveloping = isForContributors(path) || ABOUT_DEVELOPING.test(source.replace(/^\W+/, ""));
    if (node.type === "paragraph") counts.push(...countsIn(text, offset, source));
    if ((node.type === "code" || node.type === "inlineCode") && readsScripts && isAboutDeveloping) {
      for (const { 0: command, 1: script = "", index } of source.matchAll(RUN_SCRIPT))
        if (!text.includes(`"${script}":`))
          scripts.push({ line: lineAt(text, offset + index), script, command });
    }
  }
  return { counts, scripts };
}

function countsIn(text: string, offset: number, paragraph: string): CountClaim[] {
  return [...paragraph.matchAll(SENTENCE)].flatMap(({ 0: sentence, index: from }) =>
    Array.from(sentence.matchAll(COUNT), ({ 0: whole, 1: written = "", 2: after = "", index }) => {
      const start =
        offset + from + index + whole.lastIndexOf(written, whole.length - after.length - written.length);
      const rest = sentence.slice(index + whole.length);
      return {
        line: lineAt(text, start),
        sentence: sentence.trim().replaceAll(/\s+/g, " "),
        written,
        start,
        words: after.replaceAll(/[`*]/g, "").trim().toLowerCase().split(/\s+/),
        subject: sentence.slice(0, index).trim(),
        isListed: /[:(]|,.*\b(?:and|or)\b|\s[-–—]\s/.test(rest),
      };
    }).filter(({ subject, words }) => !NOT_A_FACT.test(`${subject} ${words.slice(0, 2).join(" ")}`)),
  );
}
