import type { Collector } from "@bundlebox/core";

interface Analyser {
  command: string[];
  /** Tells faults in the code from a fault of the tool's own. */
  hasFindings(exitCode: number, output: string): boolean;
  /** What it prints when it had nothing to look at. */
  empty?: RegExp;
}

export function analyser({ command, hasFindings, empty }: Analyser): Collector {
  return async (request) => {
    const { exitCode, output } = await request.run(request.command ?? command);
    if (empty?.test(output)) return { passed: false, status: "unverified", details: output };
    if (exitCode !== 0 && !hasFindings(exitCode, output))
      throw new Error(`it exited with ${exitCode}\n${output}`);
    return { passed: exitCode === 0, details: output };
  };
}
