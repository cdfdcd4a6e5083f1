// One tool call, in a process of its own: it sees the config as it is now, and can be ended in mid-parse.
import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { createBundlebox, isUserError, messageOf } from "@bundlebox/core";
import { plainView } from "@bundlebox/lib-text";
import type { Call } from "./tools.ts";

export interface CallRequest extends Call {
  distribution: string | undefined;
  plugins: string[];
  bin: string;
}

export interface CallResult {
  text: string;
  isError: boolean;
}

async function answer({ command, input, stdin = "", ...options }: CallRequest): Promise<CallResult> {
  const view = plainView(options.bin);
  try {
    const host = await createBundlebox({
      ...options,
      unattended: true,
      stdin: () => Readable.from([Buffer.from(stdin)]),
    });
    const data = await host.call(command, input).finally(host.close);
    return { text: (await host.load("commands", command)).render(data, view), isError: false };
  } catch (error) {
    return { text: `${messageOf(error)}${isUserError(error) ? `\n${error.fix}` : ""}`, isError: true };
  }
}

process.stdout.write(`\n${JSON.stringify(await answer((await json(process.stdin)) as CallRequest))}\n`);
