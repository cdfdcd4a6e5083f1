import { type PlannedCommand, UserError } from "@bundlebox/core";
import { table } from "@bundlebox/lib-text";
import { type Question, questionsOf, readAnswer } from "./answers.ts";
import { describe, fileFor, PROJECT_FLAG, save, type Saving } from "./save.ts";

const input = {
  answers: {
    type: "list",
    positional: true,
    summary: "KEY=VALUE for any config key. With none, lists the questions",
  },
  ...PROJECT_FLAG,
} as const;

const command: PlannedCommand<typeof input, Saving & { questions: Question[] }, Saving> = {
  effect: "write",
  input,

  plan: ({ answers = [], project }, host) => ({
    file: fileFor(host, project),
    questions: questionsOf(host),
    answers: answers.map((word) => {
      const at = word.indexOf("=");
      if (at < 0) throw new UserError(`"${word}" has no value.`, "Write KEY=VALUE.");
      return readAnswer(host, word.slice(0, at), word.slice(at + 1));
    }),
  }),
  renderPlan: (plan, view) =>
    plan.answers.length > 0
      ? describe(plan, "To set in", view)
      : table(
          plan.questions.map(({ key, value, question }) => [view.bold(key), JSON.stringify(value), question]),
        ),
  nextAfterPlan: ({ answers }) =>
    answers.length > 0 ? "onboard set … --apply" : "onboard set KEY=VALUE --apply",

  async apply({ file, answers }, host) {
    await save({ file, answers }, host);
    return { file, answers };
  },
  render: ({ file, answers }) => (answers.length > 0 ? `Saved ${file}.` : "Nothing changed."),
  next: () => "doctor",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "onboard set": typeof command;
  }
}
