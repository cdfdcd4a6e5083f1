import type { TestResult } from "@bundlebox/core";

/** Finds results in a command's output, for runners that write no report file. */
export interface OutputReader {
  read(line: string): void;
  results: TestResult[];
}
