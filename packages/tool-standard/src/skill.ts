import path from "node:path";
import { suggest, UserError } from "@bundlebox/core";
import { defineTool } from "@bundlebox/lib-turn/internal";

export const skill = defineTool({
  name: "skill",
  summary: "Load a skill's instructions, or list the skills",
  effect: "read",
  input: { name: { type: "string", positional: true, summary: "Its name" } },
  async run({ name }, { host, workspace, message }) {
    const { skills, problems } = (await import("@bundlebox/lib-skills")).findSkills(host, workspace);
    const offered = skills.filter(({ source }) => message.isOperator || source !== "home");
    if (!name) {
      const lines = [
        ...offered.map((each) => `${each.name}: ${each.summary}`),
        ...(message.isOperator ? problems.map((each) => `${each.file} is left out: ${each.message}`) : []),
      ];
      return lines.join("\n") || "There are no skills. Add .agents/skills/<name>/SKILL.md.";
    }
    const found = offered.find((each) => each.name === name);
    if (!found)
      throw new UserError(
        `There is no skill "${name}".`,
        suggest(
          name,
          offered.map((each) => each.name),
        ),
      );
    return `${found.body}\n\n[This skill's files are in ${path.dirname(found.file)}]`;
  },
});
