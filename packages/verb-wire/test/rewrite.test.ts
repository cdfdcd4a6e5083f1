import * as fc from "fast-check";
import { parse as parseJson } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import { expect, it } from "vitest";
import { parse as parseYaml } from "yaml";
import { commandLine } from "@bundlebox/lib-process";
import { rewrite } from "../src/rewrite.ts";

const SERVER = { command: "/bin/node", args: ["/bb.js", "mcp"] };
const HOOK = { hooks: [{ command: "node bundlebox-hook.cjs" }] };
const JSON_EDITS = [
  { type: "member", file: "a.json", at: ["mcp"], value: SERVER },
  { type: "item", file: "a.json", at: ["hooks", "Start"], value: HOOK },
];

/** Wires, checks that wiring again changes nothing and that unwiring gives the text back, and returns the wired text. */
function roundTrip(text: string, edits) {
  const wired = rewrite(text, edits, edits, undefined);
  expect(rewrite(wired.text, edits, edits, wired.residue)).toEqual(wired);
  expect(rewrite(wired.text, edits, [], wired.residue).text).toBe(text);
  return wired.text.replace(/^\uFEFF/, "");
}

it("adds to JSON in any layout, changes no other value, and gives the bytes back", () => {
  const gap = fc.constantFrom("", " ", "\n", "\r\n\t", "\n\n    ", " // a, } note\n", " /* b, ] */ ");
  const list = (open: string, close: string, items) =>
    fc
      .tuple(items, gap, gap, gap, fc.boolean())
      .map(
        ([parts, a, b, c, trails]) =>
          `${open}${a}${parts.join(`${b},${c}`)}${trails && parts.length > 0 ? `${b},` : ""}${c}${close}`,
      );
  const object = (members) =>
    list(
      "{",
      "}",
      fc
        .record(members, { requiredKeys: [] })
        .map((values) => Object.entries(values).map(([key, value]) => `"${key}": ${value}`)),
    );
  const plain = fc.constantFrom("1", '"é // ,"', "[]");
  const document = object({
    a: plain,
    mcp: object({ other: plain }),
    hooks: object({ Start: list("[", "]", fc.array(plain, { maxLength: 2 })) }),
    z: plain,
  });

  const property = fc.property(fc.constantFrom("", "\uFEFF"), gap, document, gap, (bom, lead, body, tail) => {
    const [before, errors] = [parseJson(body), []];
    const after = parseJson(roundTrip(bom + lead + body + tail, JSON_EDITS), errors, {
      allowTrailingComma: true,
    });
    expect([errors, after]).toEqual([
      [],
      {
        ...before,
        mcp: { ...before.mcp, bundlebox: SERVER },
        hooks: { Start: [...(before.hooks?.Start ?? []), HOOK] },
      },
    ]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it.for([
  "",
  "# Only a note",
  "\uFEFFa = 1\r\n",
  "[mcp.other]\nargs = [\n  1,\n]\n\n\n",
  "mcp.other.command = 'x'\n",
])("adds a table to the TOML %j", (text) => {
  const wired = roundTrip(text, [{ type: "member", file: "a.toml", at: ["mcp"], value: SERVER }]);
  expect(parseToml(wired)).toMatchObject({
    ...parseToml(text.replace("\uFEFF", "")),
    mcp: { bundlebox: SERVER },
  });
});

it.for([
  ["", []],
  ["---\n# A note\n", []],
  ["a: 1", []],
  ["read:\nb: 1\n", []],
  ["read: []\n", []],
  ["read: 'a.md' # note\r\n", ["a.md"]],
  ["\uFEFFread: [a.md,\n  b.md, ]\n", ["a.md", "b.md"]],
  ["read:\n- a.md # note\n# Next\nb: 1", ["a.md"]],
  ["read:\r\n    - a.md", ["a.md"]],
] as const)("adds an item to the YAML %j", ([text, earlier]) => {
  const wired = roundTrip(text, [{ type: "item", file: "a.yml", at: ["read"], value: "bundlebox.md" }]);
  expect(parseYaml(wired)).toEqual({ ...parseYaml(text), read: [...earlier, "bundlebox.md"] });
});

it.for([
  ["a.json", '{"mcp":{"bundlebox":{"command":"/old/node","args":["/old/bb.js","mcp"],"env":{"A":"1"}}}}'],
  ["a.json", '{"mcp":{"bundlebox":{/* Mine */"command":"/old/node","args":["/old/bb.js","mcp"]}}}'],
  ["a.json", '{"mcp":{"bundlebox":{"command":"/old/node","args":["/old/bb.js","mcp","--cwd","x"]}}}'],
  ["a.toml", `[mcp.bundlebox]\ncommand = "/old/node" # Mine\nargs = ["/old/bb.js", "mcp"]\n`],
  [
    "a.toml",
    `[mcp.bundlebox]\ncommand = "/old/node"\nargs = ["/old/bb.js", "mcp"]\n[mcp.bundlebox.env]\nA = "1"`,
  ],
])("changes only the paths in a server that the user has added to, in %s (%#)", ([file, text]) => {
  const edits = [{ type: "member", file, at: ["mcp"], value: SERVER }];
  expect(rewrite(text, edits, edits, undefined).text).toBe(
    text.replace("/old/node", "/bin/node").replace("/old/bb.js", "/bb.js"),
  );
  expect(rewrite(text, edits, [], undefined).text).toBe(text);
});

const EXAMPLE = "<!-- bundlebox:start -->\nMine\n<!-- bundlebox:end -->\n";

it.for([
  `\`\`\`md\n${EXAMPLE}\`\`\`\n`,
  `\uFEFF~~~\n${EXAMPLE}~~~`.replaceAll("\n", "\r\n"),
  `\`\`\`\`\n\`\`\`\n${EXAMPLE}\`\`\`\n\`\`\`\`\n`,
  "- ```\n  <!-- bundlebox:start -->\n  ```\n",
  `As in:\n\n${EXAMPLE.replaceAll(/^(?=.)/gm, "    ")}`,
  "```\nNever closed\n",
])("leaves the example in %j alone", (text) => {
  const wired = roundTrip(text, [{ type: "block", file: "a.md", text: "Ours", comment: "html" }]);
  expect(wired).toContain(text.replace("\uFEFF", ""));
  expect(wired).toContain("Ours");
});

it("writes a Windows path so that Git Bash keeps it whole", () => {
  expect(commandLine([String.raw`C:\Dev Tools\bb\hook.cjs`, "claude"], "win32")).toBe(
    '"C:/Dev Tools/bb/hook.cjs" claude',
  );
});
