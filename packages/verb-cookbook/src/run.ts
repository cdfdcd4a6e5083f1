import fs from "node:fs";
import path from "node:path";
import { type Command, type Finding, type Host, UserError } from "@bundlebox/core";
import { replaceFile } from "@bundlebox/lib-form";
import {
  asBase,
  type Board,
  boardOf,
  checkBase,
  type Corpus,
  readBoard,
  SETUP_ID,
} from "@bundlebox/lib-scenarios";
import { count } from "@bundlebox/lib-text";
import { chosenCorpus, PERSONA_INPUT } from "./choose.ts";
import { isGreen, renderBoard } from "./describe.ts";
import { syncFindings } from "./findings.ts";
import { junitOf } from "./junit.ts";
import { ONLY_INPUT, play, soundScenarios, withoutConsent } from "./ready.ts";

const input = {
  persona: PERSONA_INPUT,
  base: { type: "string", summary: "The server's address, instead of the persona's" },
  only: ONLY_INPUT,
  rpm: {
    type: "number",
    min: 0,
    summary: "The most requests a minute, instead of the persona's; 0 for no limit",
  },
} as const;

/** The counts and scenarios are this run's alone. */
interface Ran extends Board {
  findings: Finding[];
  /** Null outside a git repository, where nothing is kept. */
  files: { board: string; junit: string } | null;
}

const command: Command<typeof input, Ran> = {
  effect: "exec",
  input,

  async run({ persona, base: typed, only, rpm }, host) {
    const corpus = await chosenCorpus(host, persona);
    const scenarios = soundScenarios(corpus, only);
    const steps = [...corpus.persona.setup, ...scenarios.flatMap((scenario) => scenario.steps)];
    const base =
      typed !== undefined || steps.some((step) => step.do) || corpus.persona.base
        ? baseOf(host, corpus, typed)
        : null;

    const paced = { ...corpus, persona: { ...corpus.persona, rpm: rpm ?? corpus.persona.rpm } };
    const { board, results } = await play(host, paced, scenarios, base);
    if (!fs.existsSync(path.join(host.root, ".git"))) {
      host.notify({ type: "warning", text: "This is not a git repository, so no board or finding is kept." });
      return { ...board, findings: [], files: null };
    }
    return { ...board, files: keep(host, corpus, board), findings: syncFindings(host, corpus, results) };
  },

  render: (ran, view) =>
    [
      renderBoard(ran, view),
      ran.files &&
        view.dim(
          `${count(ran.findings.length, "finding")}. Wrote ${ran.files.board} and ${path.basename(ran.files.junit)}.`,
        ),
    ]
      .filter(Boolean)
      .join("\n"),
  exitCode: (ran) => (isGreen(ran) ? 0 : 1),
  next: ({ findings }) => (findings.some(({ status }) => status === "open") ? "compile" : undefined),
};

function baseOf(host: Host, corpus: Corpus, typed: string | undefined): string {
  const { persona } = corpus;
  const base = typed ?? persona.base;
  if (!base)
    throw new UserError(
      `${persona.file} names no "base" address.`,
      "Give one, as in --base http://127.0.0.1:3000.",
    );
  checkBase(base);
  if (typed === undefined && withoutConsent(host, corpus).has(base))
    throw new UserError(
      `${persona.file} would send requests to ${base}, which is not this machine.`,
      `Type it after --base, or consent with "${host.bin} trust --apply".`,
    );
  return asBase(base);
}

/** The board keeps the last result of scenarios that were not run, if that came from the same server. */
function keep(host: Host, corpus: Corpus, board: Board): Ran["files"] {
  const earlier = readBoard(host, corpus.id);
  const byFile = new Map(
    [...(earlier?.base === board.base ? earlier.scenarios : []), ...board.scenarios].map((result) => [
      result.file,
      result,
    ]),
  );
  const results = [
    ...board.scenarios.filter(({ id }) => id === SETUP_ID),
    ...corpus.scenarios.flatMap(({ file }) => byFile.get(file) ?? []),
  ];
  const write = (name: string, text: string): string => {
    const file = path.join(host.outFolder("cookbook", corpus.id), name);
    replaceFile(file, text);
    return path.relative(host.root, file).replaceAll("\\", "/");
  };
  return {
    board: write("board.json", `${JSON.stringify(boardOf(board, results), null, 2)}\n`),
    junit: write("junit.xml", junitOf(board)),
  };
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "cookbook run": typeof command;
  }
}
