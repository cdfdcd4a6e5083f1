"use strict";
const writeResult = require("./write-result.cjs");

/** @typedef {{ file?: string, parent?: { file?: string }, titlePath(): string[] }} Runnable */

/** @param {import("node:events").EventEmitter} runner */
module.exports = function MochaReporter(runner) {
  for (const [event, status] of Object.entries({ pass: "passed", pending: "skipped", fail: "failed" })) {
    runner.on(event, (/** @type {Runnable} */ test, /** @type {Error | undefined} */ error) => {
      // From a parallel worker it is a plain object.
      const message = error && `${error.name ?? "Error"}: ${error.message}`;
      writeResult({
        file: test.file ?? test.parent?.file ?? "",
        name: test.titlePath().join(" > "),
        status,
        message,
      });
    });
  }
};
