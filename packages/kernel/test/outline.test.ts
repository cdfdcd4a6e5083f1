import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { lacks } from "../../../e2e/support/needs.js";
import {
  countTerms,
  estimateTokens,
  TOKEN_MODEL,
  tokenSlotsOf,
  languageOf,
  loadKernel,
  parseOutline,
  termId,
  termsOf,
} from "../src/index.ts";
import { SAMPLES, SAVED_AS } from "./samples.ts";

const portable = await loadKernel("portable");

async function outlineOf(bytes, language) {
  const [analysis] = await portable.analyse([{ file: "", bytes, language }]);
  const { declarations, imports } = parseOutline(analysis.outline);
  return {
    declarations: declarations.map(
      ({ kind, owner, name, startLine, endLine }) =>
        `${kind} ${owner ? `${owner}.` : ""}${name} ${startLine}-${endLine}`,
    ),
    imports: imports.map(({ form, isReexport, source, members }) =>
      [
        form,
        isReexport ? "reexport" : [],
        source,
        members.map(({ name, alias }) => (alias ? `${name}:${alias}` : name)),
      ]
        .flat()
        .join(" "),
    ),
  };
}

describe.for(Object.entries(SAMPLES))("%s", ([language, { text, ...expected }]) => {
  it("has its declarations, with ranges, and its imports", async () => {
    expect(await outlineOf(Buffer.from(text), language)).toEqual(expected);
  });

  it.for(Object.keys(SAVED_AS))("has the same saved as %s", async (encoding) => {
    const comment = language === "python" || language === "ruby" ? "#" : "//";
    expect(await outlineOf(SAVED_AS[encoding](text, comment), language)).toEqual(expected);
  });
});

it("keeps the declarations around a syntax error", async () => {
  const bytes = Buffer.from("def before(): pass\nx = = )\ndef after(): pass\n");
  const [{ hasSyntaxErrors }] = await portable.analyse([{ file: "", bytes, language: "python" }]);
  expect(hasSyntaxErrors).toBe(true);
  expect((await outlineOf(bytes, "python")).declarations).toEqual(
    expect.arrayContaining(["function before 1-1", "function after 3-3"]),
  );
});

it("gives the line of a name apart from its decorators", async () => {
  const bytes = Buffer.from("@cached\n@logged\ndef total(): pass\n");
  const [{ outline }] = await portable.analyse([{ file: "", bytes, language: "python" }]);
  expect(parseOutline(outline).declarations).toMatchObject([{ startLine: 1, nameLine: 3 }]);
});

it("knows a language by its extension, in any case", () => {
  expect(["a.d.ts", "A.PY", "x/y.hpp", "v1.2/go", "notes.md"].map(languageOf)).toEqual([
    "typescript",
    "python",
    "cpp",
    undefined,
    undefined,
  ]);
});

describe("terms", () => {
  it("are the same for every spelling of an identifier", () => {
    expect(termsOf("ContentLengths")).toEqual(termsOf("content_length"));
    expect(termsOf("parseHTTPHeader")).toEqual(["pars", "http", "header", "parsehttpheader"]);
  });

  it("are pairs of characters in CJK text", () => {
    expect(termsOf("订单总价 税")).toEqual(["订单", "单总", "总价", "税"]);
  });

  it("are counted by id", () => {
    expect([...countTerms("cart carts Cart 42 x")]).toEqual([termId("cart"), 3]);
  });
});

// The counts are o200k's. benchmarks/token-accuracy.js measures whole repositories.
it.for([
  [
    "English",
    "The index is kept up to date by content, so switching branches reads only the files that differ.",
    20,
  ],
  ["code", SAMPLES.python.text, 96],
  ["Chinese", "索引按文件内容保存，所以切换分支之后只需要重新读取发生变化的文件，不必再次扫描整个仓库。", 28],
  [
    "Japanese",
    "索引はファイルの内容ごとに保存されるので、ブランチを切り替えても変更されたファイルだけを読み直します。",
    34,
  ],
  [
    "Korean",
    "색인은 파일 내용을 기준으로 저장되므로 브랜치를 바꾸어도 달라진 파일만 다시 읽으면 됩니다.",
    26,
  ],
])("estimates the tokens in a little %s to within a quarter", ([, text, exact]) => {
  expect(Math.abs(estimateTokens(text) / exact - 1)).toBeLessThan(0.25);
});

it("estimates no tokens only for no text", () => {
  expect(["", " "].map(estimateTokens)).toEqual([0, 1]);
});

it("names the choices when BB_KERNEL is neither", async () => {
  await expect(loadKernel("fast")).rejects.toMatchObject({
    fix: expect.stringContaining('"native" or "portable"'),
  });
});

it.skipIf(lacks("the native kernel"))("prefers the native kernel", async () => {
  expect((await loadKernel()).kind).toBe("native");
});

it("charges a text the slots that the weights are fitted on", () => {
  const text = "const total = items.length * 1024; // 合计 é\r\n".repeat(40);
  const table = readFileSync(TOKEN_MODEL.file);
  const weight = tokenSlotsOf(text).reduce((sum, slot) => sum + table.readInt16LE(slot * 2), 0);
  expect(estimateTokens(text)).toBe(Math.round(weight / TOKEN_MODEL.weightOfOneToken));
});
