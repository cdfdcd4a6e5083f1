import type { TestResult } from "@bundlebox/core";
import type { OutputReader } from "./output-reader.ts";

const STATUSES = { PASS: "passed", FAIL: "failed", SKIP: "skipped" } as const;

/** Reads `go test -v`, which prints each package's tests and then the package's name, or the same inside `-json`. */
export function goReader(): OutputReader {
  const results: TestResult[] = [];
  const packages = new Map<
    string,
    { tests: Omit<TestResult, "file">[]; logs: Map<string, string>; current: string }
  >();
  let compileError: string | undefined;

  const read = (line: string, stream: string): void => {
    const state = packages.get(stream) ?? { tests: [], logs: new Map<string, string>(), current: "" };
    packages.set(stream, state);
    const started = /^=== (?:RUN|CONT|NAME) +(\S+)/.exec(line);
    const ended = /--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/.exec(line);
    const summary = /^(ok|FAIL) *\t(\S+)(?:\t| \[(?:build|setup) failed\])/.exec(line);

    if (started) state.current = started[1] ?? "";
    else if (ended) {
      const name = ended[2] ?? "";
      state.tests.push({
        name,
        status: STATUSES[ended[1] as keyof typeof STATUSES],
        message: state.logs.get(name),
      });
    } else if (summary) {
      const file = summary[2] ?? "";
      for (const test of state.tests) results.push({ file, ...test });
      if (summary[1] === "FAIL" && !state.tests.some(({ status }) => status === "failed")) {
        results.push({ file, name: "(package)", status: "unloadable", message: compileError ?? line });
      }
      packages.delete(stream);
    } else if (/^\S+\.go:\d+:\d+: /.test(line)) compileError = line;
    else if (state.current && line.startsWith("    ") && !state.logs.has(state.current))
      state.logs.set(state.current, line.trim());
  };

  return {
    results,
    read(line) {
      if (!/^\{"(?:Time|Action|ImportPath)":.*\}$/.test(line)) return read(line, "");
      try {
        const event = JSON.parse(line) as { Package?: string; Output?: string };
        if (event.Output) read(event.Output.trimEnd(), event.Package ?? "");
      } catch {
        // Some other program's output.
      }
    },
  };
}
