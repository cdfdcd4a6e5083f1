import type { TestResult } from "@bundlebox/core";
import { XMLParser } from "fast-xml-parser";

type Outcome = { message?: string; "#text"?: string }[];

interface TestCase {
  classname?: string;
  name?: string;
  file?: string;
  failure?: Outcome;
  error?: Outcome;
  skipped?: Outcome;
}

const REPEATED = new Set(["testsuite", "testcase", "failure", "error", "skipped"]);

/** Reads pytest's JUnit XML, in the xunit1 family, which names each test's file. */
export function readPytestJunit(xml: string): TestResult[] {
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "",
    htmlEntities: true,
    // A large suite passes the default limit on entities with its `&lt;`s alone, and pytest declares none of its own.
    processEntities: { enabled: true, maxTotalExpansions: Infinity, maxExpandedLength: Infinity },
    isArray: (tag, _path, _isLeaf, isAttribute) => !isAttribute && REPEATED.has(tag),
  });
  const report = parser.parse(xml) as { testsuites?: { testsuite?: { testcase?: TestCase[] }[] } };
  return (report.testsuites?.testsuite ?? []).flatMap(({ testcase = [] }) => testcase.map(resultOf));
}

function resultOf({
  classname = "",
  name = "",
  file = classname,
  failure,
  error,
  skipped,
}: TestCase): TestResult {
  const [fault] = failure ?? error ?? [];
  if (fault?.message === "collection failure") {
    const cause = fault["#text"]
      ?.match(/^E\s+.+/gm)
      ?.at(-1)
      ?.replace(/^E\s+/, "");
    return { file, name: "(file)", status: "unloadable", message: cause ?? fault["#text"] };
  }
  const classes = classname.split(".").filter((part) => /^[A-Z]/.test(part));
  const status = fault ? "failed" : skipped ? "skipped" : "passed";
  return { file, name: [...classes, name].join("::"), status, message: fault?.message };
}
