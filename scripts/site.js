// Builds the manual as static pages: the README and every Markdown file that can be reached from it. A dead link fails it.
// Usage: node scripts/site.js [FOLDER]
import fs from "node:fs";
import path from "node:path";
import { marked } from "marked";
import { getHeadingList, gfmHeadingId } from "marked-gfm-heading-id";
import { ROOT } from "./workspace.js";

const out = path.resolve(process.argv[2] ?? path.join(ROOT, "site"));
marked.use(gfmHeadingId());

/** @type {(file: string) => string} */
const pageOf = (file) => file.replace(/README\.md$/, "index.html").replace(/\.md$/, ".html");
/** @type {(file: string, content: string | Buffer) => void} */
function write(file, content) {
  fs.mkdirSync(path.dirname(path.join(out, file)), { recursive: true });
  fs.writeFileSync(path.join(out, file), content);
}

/** The README's table of the manual is the menu. */
const menu = [
  ...(fs.readFileSync(path.join(ROOT, "README.md"), "utf8").split("## Manual")[1] ?? "").matchAll(
    /^\| (\w[^|]*?) +\|(.*\].*)\|$/gm,
  ),
].map(([, topic = "", cell = ""]) => ({ topic, links: [...cell.matchAll(/\[(.+?)\]\((.+?)\)/g)] }));

/** @type {Map<string, string[]>} */
const anchors = new Map([["README.md", []]]);
/** @type {{ from: string, to: string, anchor: string }[]} */
const pointers = [];
/** @type {string[]} */
const dead = [];

for (const file of anchors.keys()) {
  const relative = (/** @type {string} */ to) => path.posix.relative(path.posix.dirname(file), to);
  const body = marked.parse(fs.readFileSync(path.join(ROOT, file), "utf8"), {
    async: false,
    walkTokens(token) {
      if ((token.type !== "link" && token.type !== "image") || /^\w+:/.test(token.href)) return;
      const [target, anchor] = token.href.split("#");
      let to = target ? path.posix.join(path.posix.dirname(file), target) : file;
      if (fs.existsSync(path.join(ROOT, to, "README.md"))) to = path.posix.join(to, "README.md");
      const stats = fs.statSync(path.join(ROOT, to), { throwIfNoEntry: false });
      if (!stats) dead.push(`${file}: ${token.href}`);
      // A folder of code has no page, so its link becomes text.
      else if (stats.isDirectory()) Object.assign(token, { type: "em" });
      else if (!to.endsWith(".md")) write(to, fs.readFileSync(path.join(ROOT, to)));
      else if (!anchors.has(to)) anchors.set(to, []);
      if (anchor) pointers.push({ from: file, to, anchor });
      token.href = relative(pageOf(to)) + (anchor ? `#${anchor}` : "");
    },
  });
  const headings = getHeadingList();
  anchors.set(
    file,
    headings.map(({ id }) => id),
  );
  const nav = menu.map(({ topic, links }) => {
    const items = links.map(
      ([, text, to = ""]) =>
        `<a href="${relative(pageOf(to))}"${to === file ? ' aria-current="page"' : ""}>${text}</a>`,
    );
    return `<h2>${topic}</h2>${items.join("")}`;
  });
  write(
    pageOf(file),
    `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${headings[0]?.raw}</title><link rel="stylesheet" href="${relative("site.css")}">
<main>${body}</main><nav><a href="${relative("index.html")}"><b>bundlebox</b></a>${nav.join("")}</nav></html>`,
  );
}
write("site.css", fs.readFileSync(new URL("site.css", import.meta.url)));

for (const { from, to, anchor } of pointers)
  if (!anchors.get(to)?.includes(anchor)) dead.push(`${from}: ${to}#${anchor}`);
for (const name of fs.readdirSync(path.join(ROOT, "docs")))
  if (name.endsWith(".md") && !anchors.has(`docs/${name}`)) dead.push(`nothing links to docs/${name}`);
if (dead.length > 0) throw new Error(`The manual has dead ends:\n${dead.join("\n")}`);
console.log(`${anchors.size} pages in ${out}`);
