import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import * as fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { lacks } from "../../../e2e/support/needs.js";
import { testRepo } from "../../testkit/src/index.ts";
import {
  addNew,
  countTerms,
  Documents,
  hashTable,
  languageOf,
  loadKernel,
  parseOutline,
  termId,
} from "../src/index.ts";
import { SAMPLES, SAVED_AS } from "./samples.ts";

const seed = 20_240_229;
const samples = Object.entries(SAMPLES).map(([language, { text }]) => ({ language, text }));
const sourceOf = (text, language?) => ({ file: "", bytes: Buffer.from(text), language });
const plain = ({ terms, names, ...rest }) => ({ ...rest, terms: terms.join(), names: names.join() });

it("starts the portable kernel once when several calls arrive together", () => {
  const script = `
    const kernel = await (await import(process.argv[1])).loadKernel("portable");
    const calls = ${JSON.stringify(samples.map(({ language }) => language))}.map((language) =>
      kernel.analyse([{ file: "", bytes: Buffer.from("\\n"), language }]));
    console.log((await Promise.all(calls)).flat().length);`;
  const bundle = new URL("../dist/index.js", import.meta.url).href;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script, bundle]);
  expect(Number(printed)).toBe(samples.length);
});

describe.skipIf(lacks("the native kernel"))("the two kernels agree", () => {
  let native, portable;
  beforeAll(async () => {
    [native, portable] = [await loadKernel("native"), await loadKernel("portable")];
  });

  async function expectSame(sources) {
    const [ours, theirs] = await Promise.all([native.analyse(sources), portable.analyse(sources)]);
    expect(ours).toHaveLength(sources.length);
    expect(ours.map(plain)).toEqual(theirs.map(plain));
    return ours;
  }

  it("on every language, however it is saved", async () => {
    const savers = [Buffer.from, ...Object.values(SAVED_AS)];
    await expectSame(
      samples.flatMap(({ text, language }) => savers.map((save) => sourceOf(save(text), language))),
    );
  });

  it.for(samples)("on the clones and the query matches of $language", async ({ text, language }) => {
    const noise = fc.constantFrom("", '"', "'", "`", '"""', "/*", "*/", "//", "#", "\\", "\n", "\r\n", "é😀");
    const edits = fc.sample(fc.tuple(fc.nat(text.length), noise), { seed, numRuns: 30 });
    const texts = [text, ...edits.map(([at, put]) => text.slice(0, at) + put + text.slice(at) + put)];
    const sources = texts.map((each) => sourceOf(each, language));
    const clones = await native.clones(sources, 3);
    expect(clones.length).toBeGreaterThan(0);
    expect([...clones]).toEqual([...(await portable.clones(sources, 3))]);

    const query = '((_ (_) @inner) @outer (#match? @inner "^[a-z]+$"))';
    const matchesOf = (kernel) =>
      Promise.all(texts.slice(0, 5).map((each) => kernel.query(`/*é😀*/\n${each}`, language, query)));
    const matches = await matchesOf(native);
    expect(matches[0].length).toBeGreaterThan(0);
    expect(matches).toEqual(await matchesOf(portable));
  });

  it("on their own source", async () => {
    const files = ["../src", "../queries", "../../kernel-native/rust"]
      .map((folder) => fileURLToPath(new URL(folder, import.meta.url)))
      .flatMap((folder) =>
        fs.readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name)),
      );
    await expectSame(files.map((file) => ({ file, language: languageOf(file) })));
  });

  it.for(samples)("on $language with pieces cut out and put in", async ({ text, language }) => {
    const noise = fc.oneof(
      fc.constantFrom("", "{", ")", '"', "/*", "\n", "\t", "`", "<<<<<<< HEAD\n"),
      fc.string({ unit: "grapheme", maxLength: 4 }),
    );
    const edits = fc.sample(fc.tuple(fc.nat(text.length), fc.nat(40), noise), { seed, numRuns: 100 });
    const analyses = await expectSame(
      edits.map(([at, cut, put]) => sourceOf(text.slice(0, at) + put + text.slice(at + cut), language)),
    );
    expect(analyses.some(({ hasSyntaxErrors }) => hasSyntaxErrors)).toBe(true);
  });

  it("on the terms and tokens of any text, and on any bytes", async () => {
    const piece = fc.oneof(
      fc.constantFrom(
        "HTTP",
        "Server",
        "ies",
        "ing",
        "ed",
        "s",
        "us",
        "e",
        "_",
        "42",
        " ",
        "\r\n",
        "İ",
        "ΟΔΟΣ",
        "ß",
        "Ǆ",
        "订单",
        "カナ",
        "😀",
      ),
      fc.string({ unit: "binary", maxLength: 3 }),
      fc.integer({ min: 0x20, max: 0x52f }).map((code) => String.fromCharCode(code)),
    );
    const texts = fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join(""));
    const bytes = fc
      .tuple(fc.constantFrom([], [0xff, 0xfe], [0xfe, 0xff]), fc.array(fc.integer({ min: 1, max: 255 })))
      .map((parts) => parts.flat());
    await expectSame(
      fc.sample(fc.oneof(texts, texts, bytes), { seed, numRuns: 1500 }).map((content) => sourceOf(content)),
    );
  });

  it("on what to skip", async () => {
    const analyses = await expectSame([
      sourceOf("a\0b"),
      sourceOf(`${"text\n".repeat(2000)}\0`),
      sourceOf("f(1);".repeat(2000), "javascript"),
      { file: path.join(import.meta.dirname, "absent") },
      sourceOf(""),
    ]);
    expect(analyses.map(({ skipped }) => skipped)).toEqual([
      "binary",
      undefined,
      "minified",
      "unreadable",
      undefined,
    ]);
  });

  // Without their limits, the first two take minutes.
  it("on text that is very deep, very wide or very long to parse", async () => {
    const names = Array.from({ length: 20_000 }, (_, at) => `name${at},\n`).join("");
    const [deep, wide, long] = await expectSame([
      sourceOf(`function first() {}\na${"\n.b()".repeat(50_000)}`, "javascript"),
      sourceOf(`import {\n${names}} from "icons";`, "javascript"),
      sourceOf("a;\n".repeat(340_000) + "ending", "javascript"),
    ]);
    expect(parseOutline(deep.outline).declarations).toMatchObject([{ name: "first" }]);
    expect(parseOutline(wide.outline).imports[0].members).toHaveLength(20_000);
    expect(long).toMatchObject({ hasSyntaxErrors: true, outline: "[]" });
    expect(long.terms.length).toBeGreaterThan(0);
  });

  it("on where a task's terms are, and on tokens", () => {
    const wanted = hashTable(5);
    for (const [at, term] of ["http", "server", "httpserver", "utf8", "url"].entries())
      addNew(wanted, termId(term), at);
    expect([...native.search.scanParts("x\nHTTPServer other url", wanted)]).toEqual(
      [
        [0, 2, 1],
        [1, 2, 2],
        [2, 2, 0],
        [4, 2, 1],
      ].flat(),
    );
    const pieces = fc.constantFrom(
      ..."HTTP http Server URL url utf 8 42 _ x A é 字 . \n \r\n \ud800".split(" "),
      " ",
    );
    const texts = fc.array(fc.array(pieces, { maxLength: 30 }).map((words) => words.join("")));
    const agree = fc.property(texts, (all) => {
      const documents = new Documents(all.length * 2);
      for (const terms of all.map(countTerms)) {
        documents.add(terms);
        documents.add(terms, Math.min(2, terms.length));
      }
      const [ours, theirs] = [native, portable].map(({ search, estimateTokens }) => [
        all.map(estimateTokens),
        search.matchTerms(documents, wanted),
        all.map((text) => search.scanParts(text, wanted)),
      ]);
      expect(ours).toEqual(theirs);
    });
    fc.assert(agree, { seed });
  });

  it("on which cache files are whole", async () => {
    const { root } = testRepo({ short: "ab" });
    // The check value of CRC-32, for the digits 1 to 9.
    const whole = Buffer.concat([Buffer.from("2639f4cb", "hex"), Buffer.from("123456789")]);
    fs.writeFileSync(path.join(root, "whole"), whole);
    fs.writeFileSync(path.join(root, "torn"), whole.subarray(0, -1));
    for (const kernel of [native, portable]) {
      const read = ["whole", "torn", "short", "absent"].map((name) => kernel.read(path.join(root, name)));
      expect((await Promise.all(read)).map(({ length }) => length)).toEqual([13, 0, 0, 0]);
    }
  });

  it("on stamps, and with git on hashes", async () => {
    const repo = testRepo({ "a.txt": "one\r\n", "目录/b.txt": "" });
    fs.symlinkSync("a.txt", path.join(repo.root, "link"));
    const paths = ["a.txt", "目录/b.txt", "目录", "link", "absent", "a.txt/inside"];
    expect(await native.stamp(repo.root, paths)).toEqual(await portable.stamp(repo.root, paths));
    const hashes = [...repo.git("hash-object", "a.txt", "目录/b.txt").split("\n"), ""];
    for (const kernel of [native, portable])
      expect(await kernel.hash(repo.root, paths.slice(0, 3))).toEqual(hashes);
  });
});
