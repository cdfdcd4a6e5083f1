import type { TestResult } from "@bundlebox/core";

interface Report {
  testResults: {
    name: string;
    status: string;
    message?: string;
    assertionResults: {
      ancestorTitles: string[];
      title: string;
      status: string;
      failureMessages?: string[] | null;
    }[];
  }[];
}

/** Reads the JSON report that jest and vitest share. */
export function readJestJson(json: string): TestResult[] {
  return (JSON.parse(json) as Report).testResults.flatMap(
    ({ name: file, status, message, assertionResults }) => {
      const tests = assertionResults.map((test): TestResult => ({
        file,
        name: [...test.ancestorTitles, test.title].filter(Boolean).join(" > "),
        status: test.status === "passed" || test.status === "failed" ? test.status : "skipped",
        message: test.failureMessages?.[0],
      }));
      const failedOutsideTests = status === "failed" && !tests.some((test) => test.status === "failed");
      return failedOutsideTests ? [...tests, { file, name: "(file)", status: "unloadable", message }] : tests;
    },
  );
}
