import { testDetector } from "@bundlebox/testkit";
import fixer from "../src/resolve-identical-conflict.ts";
import detector from "../src/index.ts";

const CONFLICT = "<<<<<<< HEAD\nours\n=======\ntheirs\n>>>>>>> topic\n";
const SAME = CONFLICT.replaceAll(/ours|theirs/g, "a();");

testDetector(detector, {
  fixers: [fixer],
  clean: {
    "a Markdown underline": { "a.md": "Title\n=======\n" },
    "an example in a Markdown fence": { "a.md": `\`\`\`\n${CONFLICT}\`\`\`\n` },
    "markers inside a line": { "a.js": `const conflict = ${JSON.stringify(CONFLICT)};\n` },
    "a patch": { "a.patch": CONFLICT },
    "a banner": { "a.txt": "<<<<<<< NOTE >>>>>>>\n>>>>>>>\n>>>>>>>>>> quoted\n" },
  },
  flagged: {
    "each conflict": {
      files: { "a.js": `let a;\n${CONFLICT}${CONFLICT}` },
      findings: [
        { path: "a.js", line: 2, severity: "high" },
        { path: "a.js", line: 7 },
      ],
    },
    "a conflict on the first line, with its base": {
      files: { "a.py": CONFLICT.replace("=", "||||||| base\nold\n=") },
      findings: [{ path: "a.py", line: 1 }],
    },
    "a conflict in Markdown prose": {
      files: { "a.md": `\`\`\`\ncode\n\`\`\`\n${CONFLICT}` },
      findings: [{ path: "a.md", line: 4 }],
    },
    "conflicts whose sides are the same": {
      files: { "a.js": `${SAME}b();\n${SAME.replace("=", "||||||| base\nold\n=")}` },
      findings: [
        { path: "a.js", line: 1, handling: "fixer" },
        { path: "a.js", line: 7 },
      ],
      fixed: { "a.js": "a();\nb();\na();\n" },
    },
    "one such conflict in a file that would still not parse": {
      files: { "a.js": SAME + CONFLICT },
      findings: [
        { path: "a.js", line: 1 },
        { path: "a.js", line: 6 },
      ],
      says: /would not parse[^]*sides differ/,
    },
    "a marker left after half a fix": {
      files: { "a.js": "ours\ntheirs\n>>>>>>> topic\n" },
      findings: [{ path: "a.js", line: 3, title: "Merge conflict marker left behind" }],
    },
  },
});
