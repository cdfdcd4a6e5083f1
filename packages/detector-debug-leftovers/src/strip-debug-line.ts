import type { Fixer } from "@bundlebox/core";
import { leftoversIn } from "./leftovers.ts";
import { removerFor } from "./removal.ts";

export default {
  destructive: true,

  async propose({ path, line }, project) {
    const file = await project.read(path);
    const leftovers = file ? await leftoversIn(file) : [];
    const leftover = leftovers.find(({ statement }) => statement.line === line);
    if (!file || !leftover) return { declined: "it is no longer at that line" };
    const edits = removerFor(file, leftovers)(leftover);
    return typeof edits === "string" ? { declined: edits } : { path, edits };
  },
} satisfies Fixer;
