// The files that are drafted from sequences. A shape holds only letters, digits and `./+:_-`, so it needs no quoting.
import { count } from "@bundlebox/lib-text";
import type { Sequence } from "./mine.ts";

const SIGHTINGS_CITED = 5;

/** Contents by path. */
export function draftsOf(sequences: Sequence[], bin: string): Record<string, string> {
  const index = sequences.map(
    (each) => `- \`scripts/${each.tag}.sh\`: ${titleOf(each)}. ${citationOf(each)}`,
  );
  const opening =
    "# Drafts from repeated commands\n\nNothing here runs unasked, and each build replaces it all.";
  return {
    "INDEX.md": `${opening} Copy a script to \`scripts/\` to keep it.\n\n${index.join("\n") || "None was found."}\n`,
    ...Object.fromEntries(sequences.map((each) => [`scripts/${each.tag}.sh`, scriptOf(each)])),
    ...(sequences.length > 0 && {
      "lathe.code-snippets": snippetsOf(sequences),
      "boilerplate.md": boilerplateOf(sequences, bin),
      "completions.bash": completionsOf(sequences, bin),
    }),
  };
}

export function titleOf({ steps }: Sequence): string {
  return steps.map(({ text, hadArguments }) => (hadArguments ? `${text} …` : text)).join(" → ");
}

export function citationOf({ support, evidence }: Sequence): string {
  const sessions = [
    ...new Set(evidence.map(({ agent, session }) => `${agent} ${session}`.replaceAll(/[^\w -]/g, ""))),
  ];
  const cited = sessions.slice(-SIGHTINGS_CITED).join(", ");
  return `Seen ${support} times in ${count(sessions.length, "session")}, last on ${evidence.at(-1)?.time.slice(0, 10)}: ${cited}`;
}

/** The steps, with `fill` for the nth that takes arguments. */
function linesOf({ steps }: Sequence, fill: (text: string, n: number) => string): string[] {
  let n = 0;
  return steps.map(({ text, hadArguments }) => (hadArguments ? fill(text, ++n) : text));
}

/** The words that its script takes, or "". */
function placeholdersOf({ steps }: Sequence): string {
  return steps
    .flatMap(({ text, hadArguments }) => (hadArguments ? `'<arguments of ${text}>'` : []))
    .join(" ");
}

function callOf(sequence: Sequence, bin: string): string {
  const words = placeholdersOf(sequence);
  return `${bin} scripts run ${sequence.tag} --apply${words && ` -- ${words}`}`;
}

function scriptOf(sequence: Sequence): string {
  const open = sequence.steps.filter(({ hadArguments }) => hadArguments);
  return [
    "#!/bin/sh",
    `# @tag ${sequence.tag}`,
    `# @title ${titleOf(sequence)}`,
    `# @needs ${[...new Set(sequence.steps.map(({ text }) => text.split(" ")[0]))].join(" ")}`,
    "# @safe false",
    `# ${citationOf(sequence)}`,
    "set -eu",
    ...(open.length > 0
      ? [
          `[ $# -eq ${open.length} ] || { echo "usage: ${sequence.tag} ${placeholdersOf(sequence)}" >&2; exit 2; }`,
        ]
      : []),
    // xargs splits words as a shell would, and expands and runs none of them.
    ...linesOf(sequence, (text, n) => `printf '%s\\n' "$${n}" | xargs ${text}`),
    "",
  ].join("\n");
}

function snippetsOf(sequences: Sequence[]): string {
  const snippets = sequences.map((each) => {
    const body = linesOf(each, (text, n) => `${text} \${${n}:arguments}`);
    return [each.tag, { scope: "shellscript", prefix: each.tag, body, description: citationOf(each) }];
  });
  return `${JSON.stringify(Object.fromEntries(snippets), null, 2)}\n`;
}

function boilerplateOf(sequences: Sequence[], bin: string): string {
  const sections = sequences.map((each) =>
    [
      `## ${each.tag}`,
      citationOf(each),
      "For a Makefile:",
      [
        "```make",
        `${each.tag}:`,
        ...linesOf(each, (text, n) => `${text} $(ARGS${n})`).map((line) => `\t${line}`),
        "```",
      ].join("\n"),
      "For an agent's instructions:",
      `> To run ${titleOf(each)} in one step: \`${callOf(each, bin)}\``,
    ].join("\n\n"),
  );
  return `# Boilerplate\n\n${sections.join("\n\n")}\n`;
}

function completionsOf(sequences: Sequence[], bin: string): string {
  return [
    `# Source this in bash. "${bin}s TAG" then runs a script, and Tab completes its tag.`,
    ...sequences.map((each) => `# ${each.tag}: ${citationOf(each)}`),
    `${bin}s() { ${bin} scripts run --apply -- "$@"; }`,
    `complete -W '${sequences.map(({ tag }) => tag).join(" ")}' ${bin}s`,
    "",
  ].join("\n");
}
