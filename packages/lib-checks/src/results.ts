import type { TestResult } from "@bundlebox/core";

export function isRed({ status }: TestResult): boolean {
  return status === "failed" || status === "unloadable";
}

export function redTests(tests: TestResult[] | null): TestResult[] {
  return tests?.filter(isRed) ?? [];
}
