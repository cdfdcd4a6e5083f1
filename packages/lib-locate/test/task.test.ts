import { loadKernel, termsOf } from "@bundlebox/kernel";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { finderFor } from "../src/phrases.ts";
import { roleOf, subjectOf } from "../src/roles.ts";
import { spansOf } from "../src/spans.ts";
import { aimsOf } from "../src/task/aims.ts";
import { framesIn } from "../src/task/frames.ts";
import { parseTask } from "../src/task/task.ts";

const { search } = await loadKernel(process.env.BB_KERNEL);

describe("stack traces", () => {
  it.each([
    ["Python", '  File "/srv/app/shop/cart.py", line 12, in total', "/srv/app/shop/cart.py", "total"],
    [
      "Python on Windows",
      '  File "C:\\my app\\shop\\cart.py", line 12, in total',
      "C:/my app/shop/cart.py",
      "total",
    ],
    ["pytest", "shop/cart.py:12: in total", "shop/cart.py", "total"],
    ["IPython", "File ~/shop/cart.py:12, in Cart.total(self)", "~/shop/cart.py", "total"],
    ["Node", "    at Cart.total (/srv/src/cart.js:12:5)", "/srv/src/cart.js", "total"],
    ["a Node module", "    at async total (file:///srv/src/cart.ts:12:5)", "srv/src/cart.ts", "total"],
    ["Firefox", "total@src/cart.js:12:5", "src/cart.js", "total"],
    [
      "Go",
      "shop/cart.(*Cart).Total(0xc000010000)\n\t/go/src/shop/cart.go:12 +0x1d",
      "/go/src/shop/cart.go",
      "Total",
    ],
    ["a Rust panic", "thread 'main' panicked at src/cart.rs:12:5:", "src/cart.rs", ""],
    [
      "a Rust backtrace",
      "   3: shop::cart::total\n             at ./src/cart.rs:12:5",
      "./src/cart.rs",
      "total",
    ],
    ["Java", "\tat com.shop.Cart$Line.total(Cart.java:12)", "com/shop/Cart.java", "total"],
    [
      "C#",
      "   at Shop.Cart.Total(Int32 n) in C:\\src\\Shop\\Cart.cs:line 12",
      "C:/src/Shop/Cart.cs",
      "Total",
    ],
    ["Ruby", "\tfrom /app/lib/cart.rb:12:in 'Cart#total'", "/app/lib/cart.rb", "total"],
    ["older Ruby", "lib/cart.rb:12:in `block in total'", "lib/cart.rb", "total"],
    ["PHP", "#0 /var/www/src/Cart.php(12): Shop\\Tax->rate()", "/var/www/src/Cart.php", ""],
    ["gdb", "#1  0x0000555555555171 in total (n=3) at src/cart.c:12", "src/cart.c", "total"],
    [
      "AddressSanitizer",
      "    #0 0x4f1c2a in shop::Cart::total(int) /src/cart.cc:12:7",
      "/src/cart.cc",
      "total",
    ],
  ])("reads %s", (_, trace, path, name) => {
    expect(framesIn(trace)).toEqual([{ path, line: 12, name, depth: 0 }]);
  });

  it("knows which end of a trace raised the error", () => {
    const innermost = (trace) => framesIn(trace).find(({ depth }) => depth === 0).name;
    expect(innermost('File "a.py", line 1, in outer\nFile "b.py", line 2, in inner')).toBe("inner");
    expect(innermost("at inner (b.js:2:1)\nat outer (a.js:1:1)")).toBe("inner");
  });
});

describe("a task's words", () => {
  it("leaves out an issue template and its list of versions", () => {
    const { terms } = parseTask(
      "Totals are wrong\n<!-- Thanks for reporting -->\n### Steps to reproduce\n- [x] I searched\nnumpy: 1.2.3\nRounding is off",
    );
    expect(terms).toEqual(termsOf("Totals are wrong Rounding is off"));
  });

  it("cuts Chinese and Japanese into words, and adds their English", () => {
    expect(parseTask("修复登录超时").terms).toEqual(expect.arrayContaining(["登录", "login", "timeout"]));
    expect(parseTask("修复登录问题").terms).not.toContain("录问");
    expect(parseTask("パスワードの検証").terms).toEqual(
      expect.arrayContaining(["検証", ...termsOf("password validate")]),
    );
  });

  it.each([
    ["Add unit tests for the cart", "test"],
    ["Fix the flaky checkout test", "test"],
    ["Fix a typo in the README", "docs"],
    ["Update the installation guide", "docs"],
    ["Run CI on Node 22", "config"],
    ["Crash when a test database is missing", undefined],
    ["Fix crash in test discovery", undefined],
  ])("knows what kind of file %j asks for", (title, aim) => {
    expect(Object.entries(aimsOf(title)).find(([, isAsked]) => isAsked)?.[0]).toBe(aim);
  });

  it("finds in source every term that the kernel's own tokeniser would", () => {
    const piece = fc.constantFrom(
      "parse",
      "Parsed",
      "HTTP",
      "entries",
      "Entry",
      "_",
      " ",
      ".",
      "\n",
      "v2",
      "42",
      "X",
      "caching",
    );
    const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(""));
    fc.assert(
      fc.property(text, text, (words, source) => {
        const task = parseTask(words);
        const found = new Set();
        finderFor(task, search).find(source, (number) => found.add(task.terms[number]));
        expect([...found]).toEqual(
          expect.arrayContaining(termsOf(source).filter((term) => task.terms.includes(term))),
        );
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("files", () => {
  it.each([
    ["src/cart.ts", "source"],
    ["src/main/java/com/example/Cart.java", "source"],
    ["shop/test/client.py", "source"],
    ["shop/test/test_client.py", "test"],
    ["examples/cart.ts", "aside"],
    ["requirements.txt", "config"],
    ["package-lock.json", "data"],
    ["docs/cart.md", "docs"],
  ])("%s is %s", (path, role) => {
    expect(roleOf({ path, language: /\.(?:ts|java|py)$/.test(path) ? "any" : undefined })).toBe(role);
  });

  it.each(["tests/test_cart.py", "cart_test.go", "src/cart.spec.ts", "CartTest.java", "tests/cart/tests.py"])(
    "%s tests the cart",
    (path) => {
      expect(subjectOf(path)).toBe("cart");
    },
  );

  it("puts every line in exactly one span", () => {
    const declaration = fc.record({
      kind: fc.constantFrom("function", "class", "variable"),
      startLine: fc.integer({ min: 1, max: 90 }),
      length: fc.nat(70),
    });
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom("", "// note", "code"), { maxLength: 100, size: "max" }),
        fc.array(declaration),
        (lines, found) => {
          const declarations = found
            .map(({ kind, startLine, length }) => ({
              name: "f",
              kind,
              startLine,
              endLine: startLine + length,
            }))
            .toSorted((a, b) => a.startLine - b.startLine);
          const covered = spansOf(declarations, lines).flatMap(({ startLine, endLine }) =>
            Array.from({ length: endLine - startLine + 1 }, (_, by) => startLine + by),
          );
          expect(covered).toEqual(lines.map((_, at) => at + 1));
        },
      ),
      { seed: 1 },
    );
  });
});
