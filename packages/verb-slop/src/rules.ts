import { HIDDEN } from "./prose.ts";

export interface Rule {
  id: string;
  summary: string;
  pattern: RegExp;
  /** What a match becomes. Undefined, or no function at all, leaves it for a person. */
  rewrite?(match: string, before: string, after: string): string | undefined;
}

/** The start of a sentence: of the text, a paragraph or a list item, or after a full stop. */
const START = String.raw`(?<=(?<![^])|\n[ \t]*\r?\n|^[ \t]*(?:[-*+]|\d+\.) |[.!?]\s{1,3})`;
/** The rest of a sentence that holds no code, link, number or quotation, any of which may be a fact. */
const PLAIN_REST = String.raw`[^.!?:\n\d${HIDDEN}]{0,120}[.!:](?=\s|$)[ \t]*`;

const pattern = (source: string): RegExp => new RegExp(source.replaceAll("'", "['’]"), "gim");
const remove = (): string => "";

const SHORT_FORMS: Record<string, string> = {
  "in order to": "to",
  "so as to": "to",
  "due to the fact that": "because",
  "owing to the fact that": "because",
  "despite the fact that": "although",
  "in the event that": "if",
  "at this point in time": "now",
  "at the present time": "now",
  "prior to": "before",
  "subsequent to": "after",
  "with regard to": "about",
  "has the ability to": "can",
  "have the ability to": "can",
  "on a regular basis": "regularly",
  "make use of": "use",
  "makes use of": "uses",
  utilize: "use",
  utilizes: "uses",
  utilized: "used",
  utilizing: "using",
};
const HEDGE =
  "(?:may|might|could|perhaps|possibly|potentially|probably|maybe|seems? to|arguably|somewhat|I think)";

export const RULES: Rule[] = [
  {
    id: "filler-opener",
    summary: "First words that delay the point",
    pattern: pattern(
      String.raw`${START}(?:(?:basically|essentially|honestly|needless to say|at the end of the day|as you can see|sure|certainly|of course|absolutely)[,!]|it(?: i|')s (?:worth (?:noting|mentioning)|important to (?:note|mention)) that|it should be noted that|please note that)\s+(?=\S)`,
    ),
    rewrite: remove,
  },
  {
    id: "announcement",
    summary: "A sentence that narrates the next step",
    pattern: pattern(
      String.raw`${START}(?:(?:now|next|first),? )?(?:let me|let's|I(?:'ll| will| am going to)(?: now)?) (?:now )?(?:take a (?:closer )?look|look at|dive in(?:to)?|walk (?:you )?through|start by|go ahead|explain|break (?:it|this) down|explore)\b${PLAIN_REST}`,
    ),
    // With a clause after it, the sentence states something.
    rewrite: (match) =>
      /\b(?:why|how|that|what|because|must|never|not|is|are)\b/i.test(match) ? undefined : "",
  },
  {
    id: "closing-recap",
    summary: "A closing summary or offer of more help",
    pattern: pattern(
      String.raw`${START}(?:(?:in (?:summary|conclusion)|to (?:sum up|summari[sz]e|recap)|all in all),\s+|(?:(?:I )?hope (?:this|that) helps|(?:please )?let me know if you (?:have any|need any)|feel free to (?:ask|reach out))\b${PLAIN_REST})`,
    ),
    rewrite: remove,
  },
  {
    id: "intensifier",
    summary: "A word that adds force and no fact",
    pattern: pattern(
      String.raw`(?<![\w-]|\b(?:not|the|this|that) |n't )(?:very|really|extremely|incredibly|truly|utterly|hugely) (?=[a-z])`,
    ),
    // "A" or "an" before it might have to change, which goes by sound.
    rewrite: (_, before, after) =>
      /\ban\s$/i.test(before) || (/\ba\s$/i.test(before) && /^[aeiouh]/i.test(after)) ? undefined : "",
  },
  {
    id: "long-form",
    summary: "A long phrase with a short equal",
    pattern: pattern(
      String.raw`(?<![\w./-])(?:${Object.keys(SHORT_FORMS)
        .join("|")
        .replaceAll(" ", String.raw`\s`)})(?![\w/-]|\.\w)`,
    ),
    // "Keep them in order to the end" speaks of an order.
    rewrite: (match, _, after) =>
      /^in\sorder/i.test(match) && /^\s(?:the|an?|their|its|your)\b/i.test(after)
        ? undefined
        : SHORT_FORMS[match.toLowerCase().replaceAll(/\s/g, " ")],
  },
  {
    id: "flattery",
    summary: "Praise for the reader or their question",
    pattern: pattern(
      String.raw`${START}(?:(?:that's an? |what an? )?(?:great|excellent|good|fantastic|brilliant) (?:question|point|catch|idea)|you(?:'re| are) (?:absolutely|completely|so) right)[.!](?=\s|$)[ \t]*`,
    ),
    rewrite: remove,
  },
  {
    id: "emoji",
    summary: "A pictogram in place of a word",
    pattern:
      /(?:(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\uFE0F)(?:\u200D\p{Extended_Pictographic}|\uFE0F)*)+ ?/gu,
    // Alone in a table's cell, as a mark of status, or before a word in small letters, it is the fact.
    rewrite: (match, before, after) =>
      /[✅❌✔✖⚠🔴🟠🟡🟢]/u.test(match) ||
      /^[a-z]/.test(after) ||
      (/\|\s*$/.test(before) && after.startsWith("|"))
        ? undefined
        : "",
  },
  {
    id: "uncounted",
    summary: "A quantity that could have been counted",
    pattern: pattern(
      String.raw`\b(?:several|various|numerous|a number of|a few|multiple|a bunch of) (?:\w+ )?(?:files|tests|changes|issues|errors|bugs|places|functions|fixes|improvements|cases)\b`,
    ),
  },
  {
    id: "pointer",
    summary: "It sends the reader to look, instead of giving the fact",
    pattern: pattern(
      String.raw`\b(?:(?:see|check|refer to) the (?:code|diff|logs?|output|docs|documentation|source) for (?:more|details|further)|as (?:mentioned|noted|discussed) (?:above|earlier|previously))\b`,
    ),
  },
  {
    id: "unproven-claim",
    summary: "A claim that nothing was run to check",
    pattern: pattern(
      String.raw`\b(?:(?:should|ought to) (?:now )?(?:work|be (?:fine|fixed|working)|fix|resolve)|hopefully)\b`,
    ),
  },
  {
    id: "vague-subject",
    summary: 'A paragraph that opens with "this is", and names no subject',
    pattern: pattern(String.raw`(?<=(?<![^])|\n[ \t]*\r?\n)this (?:is|ensures|allows|makes|means)\b`),
  },
  {
    id: "hedge-stack",
    summary: "Two hedges where one would do",
    pattern: pattern(String.raw`\b${HEDGE}\s(?:\w+\s)?${HEDGE}\b`),
  },
  {
    id: "empty-superlative",
    summary: "Praise that cannot be measured",
    pattern: pattern(
      String.raw`\b(?:robust|seamless(?:ly)?|powerful|cutting-edge|state-of-the-art|world-class|best-in-class|blazing(?:ly)?[ -]fast|comprehensive|game-changing|effortless(?:ly)?)\b`,
    ),
  },
  {
    id: "not-only",
    summary: '"Not only … but also", for a plain "and"',
    pattern: pattern(String.raw`\bnot (?:only|just)\b[^.!?]{1,160}?\bbut (?:\w+ )?also\b`),
  },
  { id: "dash-chain", summary: "Three em dashes on one line", pattern: /—[^—\n]*—[^—\n]*—/g },
];
