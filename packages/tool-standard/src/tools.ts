import type { Tap } from "@bundlebox/core";
import { SUBAGENT_CHANNEL } from "@bundlebox/lib-turn/internal";
import { bb } from "./bb.ts";
import { edit, read, write } from "./files.ts";
import { shell } from "./shell.ts";
import { skill } from "./skill.ts";
import { subagent } from "./subagent.ts";
import { webFetch } from "./web.ts";

export default ((tools, { message }) => [
  ...tools,
  shell,
  read,
  write,
  edit,
  bb,
  skill,
  webFetch,
  ...(message.channel === SUBAGENT_CHANNEL ? [] : [subagent]),
]) satisfies Tap<"turnTools">;
