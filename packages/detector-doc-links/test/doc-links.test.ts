import { testDetector } from "@bundlebox/testkit";
import fixer from "../src/fix-doc-links.ts";
import detector from "../src/index.ts";

testDetector(detector, {
  fixers: [fixer],
  clean: {
    "files, folders and anchors that exist": {
      "docs/a.md": "[b](b.md#top) [src](../src/) [up](..) [here](#x)\n",
      "docs/b.md": "",
      "src/a.js": "",
    },
    "a path from the root": { "docs/a.md": "[a](src/a.js)\n", "src/a.js": "" },
    "an encoded space": { "a.md": "[b](my%20notes.md) [c](<my notes.md>)\n", "my notes.md": "" },
    "other sites": {
      "a.md": "[a](https://example.com/x) [b](mailto:a@example.com) [c](/guide/) [d](../../issues)\n",
    },
    code: { "a.md": "`[a](gone.md)`\n\n```\n[b](gone.md)\n```\n" },
    "a generated site's page": { "a.md": "[b](guide) [c](guide.html)\n", "guide.md": "" },
    "ignored build output": { ".gitignore": "# built\ndist/\n", "a.md": "[a](dist/app.js)\n" },
    "ignored build output, named from the root": {
      ".gitignore": "/src/built/\n",
      "docs/a.md": "[a](src/built/app.js)\n",
      "docs/AGENTS.md": "Leave `src/built/app.js` alone.\n",
      "src/a.js": "",
    },
    "a footnote": { "a.md": "[^1]: ibid\n" },
    "a bound attribute": { "a.md": '<a :href="post.url">a</a>\n' },
    "made-up and shortened paths": {
      "AGENTS.md": "`src/foo.js` `src/RULE_NAME.js` `cart/a.js` `web/gone.js`\n",
      "src/cart/a.js": "",
    },
    "a path in a manual, which may be the reader's": { "guide.md": "`src/gone.js`\n", "src/a.js": "" },
    "a Sphinx label": { "docs/conf.py": "", "docs/guide/a.md": "[a](install-git) [b](shop.cart.total)\n" },
    "files that the reader is to make": {
      "AGENTS.md": "Create `src/b.js`.\n\nSee `.tool/notes.md` and `src/app.zip`.\n",
      "src/a.js": "",
      ".tool/a": "",
    },
    "a site's slug": {
      "www/docusaurus.config.ts": "",
      "www/docs/a.md": "[a](quickstart) [b](../server/intro)\n",
    },
    "a changelog": { "CHANGELOG.md": "[a](gone.md)\n" },
  },
  flagged: {
    "a link, an image and a definition": {
      files: { "a.md": "# A\n[a](gone.md)\n![b](gone.png)\n\n[c]: gone.txt\n" },
      findings: [
        { path: "a.md", line: 2, severity: "low" },
        { path: "a.md", line: 3 },
        { path: "a.md", line: 5 },
      ],
    },
    "a file that moved, with its new place": {
      files: { "docs/a.md": "[a](../lib/a.js)\n", "src/a.js": "" },
      findings: [{ path: "docs/a.md", line: 1, fixHint: "It may mean ../src/a.js" }],
      fixed: { "docs/a.md": "[a](../src/a.js)\n" },
    },
    "moved files, keeping labels, anchors and titles": {
      files: {
        "a.md": '[b.md](./b.md#top "b.md") <img src="logo.png">\n',
        "my docs/b.md": "",
        "art/logo.png": "",
      },
      findings: [
        { path: "a.md", line: 1 },
        { path: "a.md", line: 1 },
      ],
      fixed: { "a.md": '[b.md](./my%20docs/b.md#top "b.md") <img src="art/logo.png">\n' },
    },
    "a move that could mean two files, or has a common name": {
      files: { "a.md": "[a](b.js)\n[c](old/README.md)\n", "x/b.js": "", "y/b.js": "", "x/README.md": "" },
      findings: [
        { path: "a.md", line: 1 },
        { path: "a.md", line: 2 },
      ],
      says: /no one file/,
    },
    "a path in an agent's instructions": {
      files: { "AGENTS.md": "Edit `src/cart.js`.\n", "src/shop/cart.js": "" },
      findings: [{ path: "AGENTS.md", line: 1, rule: "path" }],
      fixed: { "AGENTS.md": "Edit `src/shop/cart.js`.\n" },
    },
    "a file whose only namesake is a fixture or an example's": {
      files: {
        "a.md": "[a](v1/install.md)\n![b](img/logo.png)\n",
        "test/install.md": "",
        "examples/shop/logo.png": Buffer.from([0]),
      },
      findings: [
        { path: "a.md", line: 1 },
        { path: "a.md", line: 2 },
      ],
    },
    "the wrong letter case": {
      files: { "a.md": "[a](Guide.md)\n", "guide.md": "" },
      findings: [{ path: "a.md", line: 1, fixHint: "It may mean guide.md" }],
      fixed: { "a.md": "[a](guide.md)\n" },
    },
    "an agent's instructions, more severely": {
      files: { "CLAUDE.md": "[a](gone.md)\n" },
      findings: [{ path: "CLAUDE.md", line: 1, severity: "medium" }],
    },
  },
});
