import { createInterface } from "node:readline";
import { type Host, isUserError, type PlannedCommand, UserError } from "@bundlebox/core";
import { stripControls } from "@bundlebox/lib-text";
import { type Answer, questionsOf, readAnswer } from "./answers.ts";
import { describe, fileFor, PROJECT_FLAG, save, type Saving } from "./save.ts";

const command: PlannedCommand<typeof PROJECT_FLAG, Saving, Saving> = {
  effect: "write",
  atOnce: true,
  input: PROJECT_FLAG,

  async plan({ project }, host) {
    if (!process.stdin.isTTY || host.stdin)
      throw new UserError(
        "There is no terminal to ask in.",
        `"${host.bin} onboard set" lists the questions, and takes KEY=VALUE with --apply.`,
      );
    return { file: fileFor(host, project), answers: await interview(host) };
  },
  renderPlan: () => "",

  async apply(saving, host) {
    await save(saving, host);
    return saving;
  },
  render: (saving, view) => describe(saving, "Saved in", view),
  next: () => "doctor",
};

async function interview(host: Host): Promise<Answer[]> {
  const { stdin: input, stderr: output } = process;
  const editor = createInterface({ input, output, signal: host.signal });
  const lines = editor[Symbol.asyncIterator]();
  // Lines that were typed ahead outlast a Ctrl-C, and Node 24 throws on a prompt after it.
  let isOpen = true;
  editor.once("close", () => (isOpen = false));
  const answers: Answer[] = [];
  output.write("Enter keeps the value in brackets. Ctrl-C leaves without saving.\n");
  try {
    for (const { key, question, value } of questionsOf(host)) {
      output.write(`\n${stripControls(question)}\n`);
      editor.setPrompt(stripControls(`${key} [${String(value ?? "")}]: `));
      for (;;) {
        if (isOpen) editor.prompt();
        const { done, value: line } = await lines.next();
        if (done) throw new UserError("The questions were left unfinished, so nothing was saved.", "");
        try {
          if (line.trim()) answers.push(readAnswer(host, key, line.trim()));
          break;
        } catch (fault) {
          if (!isUserError(fault)) throw fault;
          output.write(`${stripControls(fault.message)}\n`);
        }
      }
    }
    return answers;
  } finally {
    editor.close();
  }
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    onboard: typeof command;
  }
}
