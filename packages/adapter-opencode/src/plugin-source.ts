/** The plugin that OpenCode loads. It only carries events to the hook and replies back. */
export function pluginSource(argv: string[]): string {
  return `// Written by "bb wire"; "bb unwire" removes it.
import { execFile } from "node:child_process";

const [program, ...args] = ${JSON.stringify(argv)};

export const Bundlebox = async ({ directory: cwd }) => {
  const send = (hook, fields) =>
    new Promise((resolve) => {
      const child = execFile(program, args, { cwd, timeout: 10000 }, (_error, stdout) => resolve(stdout));
      child.stdin.on("error", () => {}).end(JSON.stringify({ hook, cwd, ...fields }));
    })
      .then(JSON.parse)
      .catch(() => ({}));
  let lifecycle;

  return {
    async event({ event: { type, properties } }) {
      if (!/^session\\.(created|compacted|deleted)$/.test(type)) return;
      await (lifecycle = send(type, { sessionID: properties.sessionID ?? properties.info?.id }));
    },
    async "chat.message"({ sessionID }, { parts }) {
      // OpenCode does not wait for the handler above.
      await lifecycle;
      const typed = parts.filter((part) => part.type === "text" && !part.synthetic);
      const { text } = await send("chat.message", { sessionID, text: typed.map((part) => part.text).join("\\n") });
      if (text && typed[0]) parts.push({ ...typed[0], id: parts.at(-1).id + "b", text, synthetic: true });
    },
    async "tool.execute.before"(input, { args }) {
      const { text } = await send("tool.execute.before", { ...input, args });
      if (text) throw new Error(text);
    },
    async "tool.execute.after"(input, result) {
      const block = result?.content?.length === 1 ? result.content[0] : undefined;
      const { text } = await send("tool.execute.after", { ...input, output: block?.text ?? result?.output });
      if (text && block) block.text = text;
      else if (text) result.output = text;
    },
  };
};
`;
}
