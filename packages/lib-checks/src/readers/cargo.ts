import type { TestResult } from "@bundlebox/core";
import type { OutputReader } from "./output-reader.ts";

const STATUSES = { ok: "passed", FAILED: "failed", ignored: "skipped" } as const;

/** Reads `cargo test`, which names each test binary, then its tests, then the output of those that failed. */
export function cargoReader(): OutputReader {
  const results: TestResult[] = [];
  let binary: string | undefined;
  let explaining: TestResult | undefined;
  let compileError: string | undefined;

  return {
    results,
    read(line) {
      const running = /^ +Running (?:unittests )?(\S+) \(.*[/\\](\w+)-[0-9a-f]+(?:\.exe)?\)$/.exec(line);
      const docTests = /^ +Doc-tests (\S+)$/.exec(line);
      const test = /^test (.+?)(?: - should panic)? \.\.\. (ok|FAILED|ignored)\b/.exec(line);
      const output = /^---- (.+) stdout ----$/.exec(line);
      const unbuilt = /^error: could not compile `([^`]+)`/.exec(line);

      if (running) binary = `${running[2]} (${running[1]})`;
      else if (docTests) binary = `${docTests[1]} (doc tests)`;
      else if (test && binary) {
        results.push({
          file: binary,
          name: withoutLine(test[1] ?? ""),
          status: STATUSES[test[2] as keyof typeof STATUSES],
        });
      } else if (output) {
        explaining = results.find(
          ({ file, name, status }) =>
            file === binary && status === "failed" && name === withoutLine(output[1] ?? ""),
        );
      } else if (unbuilt)
        results.push({
          file: unbuilt[1] ?? "",
          name: "(crate)",
          status: "unloadable",
          message: compileError ?? line,
        });
      else if (/^error\[E\d+\]/.test(line)) compileError ??= line;
      else if (/^(?:failures:|note: run with)/.test(line)) explaining = undefined;
      else if (explaining && line && !line.startsWith("thread '"))
        explaining.message = `${explaining.message ?? ""}${line}\n`.slice(0, 1000);
    },
  };
}

/** A doc test's name holds its line, which any edit above it changes. */
function withoutLine(name: string): string {
  return name.replace(/ \(line \d+\)/, "");
}
