/** The plugin that OpenCode loads. It only carries events to the hook and replies back. */
export function pluginSource(argv: string[]): string {
  return `// Written by "bb wire"; "bb unwire" removes it.
import { execFile } from "node:child_process";

const [program, ...args] = ${JSON.stringify(argv)};

// A prompt sent while OpenCode exits starts the plugin a second time, so both copies share these.
// Sessions whose turn has not failed or been aborted, and each folder's unfinished follow-ups.
const turns = new Map();
const stopping = new Map();

export const Bundlebox = async ({ directory: cwd, client }) => {
  const send = (hook, fields) =>
    new Promise((resolve) => {
      const child = execFile(program, args, { cwd, timeout: 10000 }, (_error, stdout) => resolve(stdout));
      child.stdin.on("error", () => {}).end(JSON.stringify({ hook, cwd, ...fields }));
    })
      .then(JSON.parse)
      .catch(() => ({}));
  let lifecycle;

  const atIdle = async (id) => {
    const turn = turns.get(id);
    turns.delete(id);
    if (!turn || (await client.session.get({ path: { id } })).data?.parentID) return;
    const { text } = await send("session.idle", { sessionID: id });
    if (!text || turns.has(id)) return;
    const { data } = await client.session.prompt({ path: { id }, body: { ...turn, parts: [{ type: "text", text }] } });
    // No more events come once it has begun to exit.
    if (data && !data.info?.error) await atIdle(id);
  };

  return {
    // "opencode run" exits at the first idle moment, and waits only for this.
    async dispose() {
      for (let awaited; awaited !== stopping.get(cwd); ) await (awaited = stopping.get(cwd));
    },
    async event({ event: { type, properties } }) {
      if (type === "session.error") turns.delete(properties.sessionID);
      if (type === "session.idle") stopping.set(cwd, Promise.allSettled([stopping.get(cwd), atIdle(properties.sessionID)]));
      if (!/^session\\.(created|compacted|deleted)$/.test(type)) return;
      await (lifecycle = send(type, { sessionID: properties.sessionID ?? properties.info?.id }));
    },
    async "chat.message"({ sessionID }, { message, parts }) {
      turns.set(sessionID, { agent: message?.agent, model: message?.model });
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
