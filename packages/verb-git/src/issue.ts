import { type Command, messageOf, UserError } from "@bundlebox/core";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { findRepository, rest } from "./gh.ts";

const input = {
  number: { type: "integer", min: 1, positional: true, required: true, summary: "The issue's number" },
} as const;

interface Issue {
  number: number;
  url: string;
  isOpen: boolean;
  /** Its title and description, as a task. */
  text: string;
}

interface Answer {
  title: string;
  body: string | null;
  state: string;
  html_url: string;
  pull_request?: object;
}

/** A code block or span, which is kept, or a comment, which GitHub hides from whoever reads the issue there. */
const CODE_OR_COMMENT = /^ *(`{3,}|~{3,})[^]*?^ *\1|`[^`\n]+`|(<!--[^]*?(?:-->|$(?![^])))/gm;

const command: Command<typeof input, Issue> = {
  effect: "read",
  input,

  async run({ number }, host) {
    const repository = await findRepository(host);
    const issue = await rest<Answer>(host, repository, "GET", `issues/${number}`).catch((error: unknown) => {
      if (!/HTTP 4(?:04|10)/.test(messageOf(error))) throw error;
      throw new UserError(
        `${repository.owner}/${repository.name} has no issue #${number}.`,
        'List them with "gh issue list".',
      );
    });
    if (issue.pull_request)
      throw new UserError(
        `#${number} is a pull request, not an issue.`,
        `Read it with "${host.bin} git review ${number}".`,
      );
    const visible = (issue.body ?? "").replaceAll(CODE_OR_COMMENT, (match, _marks, comment) =>
      comment ? "" : match,
    );
    const text = maskSecrets(`${issue.title}\n\n${visible.trim()}`.trim());
    return { number, url: issue.html_url, isOpen: issue.state === "open", text };
  },
  render: ({ url, isOpen, text }, view) => `${view.dim(isOpen ? url : `${url} (closed)`)}\n${text}`,
  next: ({ number }) => `work --issue ${number}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "git issue": typeof command;
  }
}
