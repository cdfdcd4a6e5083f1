"use strict";
const fs = require("node:fs");
const path = require("node:path");

const file = path.join(__dirname, `${process.pid}-${Date.now()}.results.jsonl`);
// Taken now, before any test can mock them.
const { writeSync } = fs;
const { stringify } = JSON;
const descriptor = fs.openSync(file, "a");

/**
 * Written at once, so that a run that dies half-way still shows what ran.
 * @param {{ file: string, name: string, status: string, message?: string }} result
 */
module.exports = function writeResult(result) {
  writeSync(descriptor, `${stringify(result)}\n`);
  if (result.status !== "passed" && result.status !== "skipped")
    process.stdout.write(`FAIL ${result.name}\n${result.message}\n`);
};
