import { testDetector } from "@bundlebox/testkit";
import focusedTests from "../src/focused-tests.js";

testDetector(focusedTests, {
  clean: { "a comment": { "a.test.js": "// it.only(...) is handy while debugging\n" } },
  flagged: {
    "a focused test": {
      files: { "a.test.js": 'it("a", f);\nit.only("b", f);\n' },
      findings: [{ path: "a.test.js", line: 2, title: "it.only keeps the other tests from running" }],
    },
  },
});
