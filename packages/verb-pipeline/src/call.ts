import { type Host, isUserError, messageOf } from "@bundlebox/core";
import { parseInput } from "@bundlebox/lib-cli/internal";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { clip, plainView } from "@bundlebox/lib-text";

const LONGEST_OUTPUT = 8000;

export interface Called {
  result?: unknown;
  /** Set when it threw, or its result is red. */
  failure?: string;
  /** What the command would have printed. */
  output(): string;
}

/** Runs one command as if typed with `--apply`, and never throws. */
export async function callStage(host: Host, verb: string, args: string[]): Promise<Called> {
  const view = plainView(host.bin);
  try {
    const command = await host.load("commands", verb);
    const result = await host.call(verb, parseInput(host, command, args, 0).input, {
      apply: true,
      onPlan(plan) {
        const text = "plan" in command && command.renderPlan(plan, view);
        if (text) host.notify({ type: "info", text });
      },
    });
    const exitCode = command.exitCode?.(result) ?? 0;
    return {
      result,
      failure: exitCode === 0 ? undefined : `its result is red (exit ${exitCode})`,
      output: () => clip(maskSecrets(command.render(result, view)), LONGEST_OUTPUT),
    };
  } catch (error) {
    const failure = `${messageOf(error)}${isUserError(error) ? ` ${error.fix}` : ""}`;
    return { failure: clip(maskSecrets(failure), 1000), output: () => "" };
  }
}
