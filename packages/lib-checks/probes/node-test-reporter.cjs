"use strict";
const path = require("node:path");

/** @param {AsyncIterable<import("node:test/reporters").TestEvent>} events */
module.exports = async function* nodeTestReporter(events) {
  const writeResult = require("./write-result.cjs");
  /** @type {string[]} */
  const parents = [];
  /** @type {Map<string, string>} */
  const errorOutput = new Map();

  for await (const event of events) {
    if (event.type === "test:start") parents.splice(event.data.nesting, Infinity, event.data.name);
    if (event.type === "test:stdout") yield event.data.message;
    // This reporter takes the place of the one that would say so.
    if (event.type === "test:diagnostic" && event.data.message === "tests 0") yield "no tests ran\n";
    if (event.type === "test:stderr") {
      const file = path.resolve(event.data.file);
      errorOutput.set(file, `${errorOutput.get(file) ?? ""}${event.data.message}`.slice(-4000));
    }
    if (event.type !== "test:pass" && event.type !== "test:fail") continue;

    const { file = "", name, nesting, skip, todo, details } = event.data;
    /** @type {(Error & { failureType?: string }) | undefined} */
    const error = event.type === "test:fail" ? event.data.details.error : undefined;
    if (details.type === "suite" && (!error || error.failureType === "subtestsFailed")) continue;

    // A file that dies outside any test is reported as one test, named after the file.
    const isWholeFile = nesting === 0 && path.resolve(name) === file;
    const printed = errorOutput.get(file) ?? "";
    const crash = /^\w*Error\b.*/m.exec(printed)?.[0] ?? printed;
    const failure = isWholeFile && !crash.startsWith("AssertionError") ? "unloadable" : "failed";
    writeResult({
      file,
      name: isWholeFile ? "(file)" : [...parents.slice(0, nesting), name].join(" > "),
      status: skip || todo ? "skipped" : error ? failure : "passed",
      message: error && (isWholeFile ? crash : String(error.cause ?? error)),
    });
  }
};
