import type { Collected } from "@bundlebox/core";
import { count } from "@bundlebox/lib-text";
import { XMLParser, XMLValidator } from "fast-xml-parser";

/** Children are lists, and attributes start with `@`. */
type Element = Record<string, unknown>;

const FAULTS_SHOWN = 20;

/** Counts the test cases themselves: runners disagree on what the totals in the attributes include. */
export function judgeJunit(xml: string): Collected {
  const validity = XMLValidator.validate(xml);
  if (validity !== true)
    throw new Error(`the report is not XML: line ${validity.err.line}: ${validity.err.msg}`);
  const root = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "@",
    alwaysCreateTextNode: true,
    parseTagValue: false,
    htmlEntities: true,
    isArray: (_tag, _path, _isLeaf, isAttribute) => !isAttribute,
  }).parse(xml) as Element;
  const suites = suitesIn(root);
  if (suites.length === 0) throw new Error("the report has no <testsuite>");

  const cases = suites.flatMap((suite) => childrenOf(suite, "testcase"));
  const faults = [...suites, ...cases].flatMap((element) =>
    childrenOf(element, "failure", "error").map(
      (fault) => `${element["@name"]}: ${String(fault["@message"] ?? fault["#text"] ?? "").split("\n")[0]}`,
    ),
  );
  if (faults.length > 0) return { passed: false, details: faults.slice(0, FAULTS_SHOWN).join("\n") };
  if (suites.some((suite) => Number(suite["@failures"]) > 0 || Number(suite["@errors"]) > 0))
    return { passed: false, details: "the report's totals have failures or errors" };
  const ran = cases.filter((test) => !test.skipped);
  if (ran.length === 0) return { passed: false, status: "unverified", details: "no test ran" };
  const flaky = ran.filter((test) => test.flakyFailure ?? test.flakyError).map((test) => test["@name"]);
  const details = count(ran.length, "test passes", "tests pass");
  return { passed: true, details: flaky.length > 0 ? `${details}; flaky: ${flaky.join(", ")}` : details };
}

function suitesIn(parent: Element): Element[] {
  return childrenOf(parent, "testsuites", "testsuite").flatMap((suite) => [suite, ...suitesIn(suite)]);
}

function childrenOf(parent: Element, ...tags: string[]): Element[] {
  return tags.flatMap((tag) => (parent[tag] as Element[] | undefined) ?? []);
}
