// Loaded into every Node process of a check, through NODE_OPTIONS. When the process turns out to be a
// test runner, this asks it for a report, however many scripts and wrappers lie in between.
// The probes are copied into the folder that the reports go to.
"use strict";
const path = require("node:path");

const script = (process.argv[1] ?? "").replaceAll("\\", "/");
const report = path.join(__dirname, `${process.pid}-${Date.now()}.jest.json`);
const isMainThread = require("node:worker_threads").isMainThread;

/** @param {string[]} flags */
function addFlags(...flags) {
  // A runner that stops at an old failure would hide whatever the lane broke after it.
  for (let at = process.argv.length - 1; at > 1; at--) {
    const bail = /^(?:-b|--bail)(=.*)?$/.exec(process.argv[at] ?? "");
    if (bail) process.argv.splice(at, !bail[1] && /^\d+$/.test(process.argv[at + 1] ?? "") ? 2 : 1);
  }
  const end = process.argv.indexOf("--");
  process.argv.splice(end < 0 ? process.argv.length : end, 0, ...flags);
  leaveDescendantsAlone();
}

/** Tests may start a runner of their own, whose results are not the project's. */
function leaveDescendantsAlone() {
  process.env.PATH = process.env.PATH?.replace(path.join(__dirname, "bin") + path.delimiter, "");
  const options = process.env.NODE_OPTIONS ?? "";
  process.env.NODE_OPTIONS = options.replace(/--require "[^"]*preload\.cjs".*/, "");
}

const hasOwnOutputFile = process.argv.some((word) => /^--output-?file(?:=|$)/i.test(word));

if (!isMainThread) {
  // A worker shares its process's arguments.
} else if (process.env.NODE_TEST_CONTEXT) {
  leaveDescendantsAlone();
} else if (/\/(?:\.bin|mocha\/bin)\/_?mocha(?:\.js)?$/.test(script)) {
  addFlags("--no-bail", "--reporter", path.join(__dirname, "mocha-reporter.cjs"));
} else if (
  /\/(?:\.bin\/jest|jest(?:-cli)?\/bin\/jest\.js|react-scripts\/scripts\/test\.js)$/.test(script) &&
  !hasOwnOutputFile
) {
  addFlags("--bail=0", "--json", `--outputFile=${report}`);
} else if (/\/(?:\.bin\/vitest|vitest\/vitest\.mjs)$/.test(script) && !hasOwnOutputFile) {
  addFlags("--bail=0", "--reporter=default", "--reporter=json", `--outputFile.json=${report}`);
}
