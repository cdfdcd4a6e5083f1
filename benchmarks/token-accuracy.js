// Compares the token estimate with o200k. Use repositories that the weights were not fitted on.
// Usage: node benchmarks/token-accuracy.js REPOSITORY...
import path from "node:path";
import { o200k, readRepository } from "./token-corpus.js";

const CJK = /[\u3040-\u30FF\u3400-\u9FFF\uAC00-\uD7AF]/g;

/** @param {number} share */
const percent = (share) => `${(share * 100).toFixed(1)}%`;

const repositories = process.argv.slice(2);
if (repositories.length === 0) throw new Error("usage: token-accuracy.js REPOSITORY...");
console.log(
  "| Repository | Files | CJK characters | o200k tokens | Error of the total | Median file | 90th percentile |",
);
console.log("|---|--:|--:|--:|--:|--:|--:|");
for (const repository of repositories) {
  const files = (await readRepository(repository)).map((file) => ({ ...file, exact: o200k(file.text) }));
  /** @param {(file: (typeof files)[number]) => number} amount */
  const sum = (amount) => files.reduce((total, file) => total + amount(file), 0);
  const errors = files.map(({ tokens, exact }) => Math.abs(tokens / exact - 1)).toSorted((a, b) => a - b);
  const exact = sum((file) => file.exact);
  const cells = [
    path.basename(path.resolve(repository)),
    files.length,
    percent(sum(({ text }) => text.match(CJK)?.length ?? 0) / sum(({ text }) => text.length)),
    exact.toLocaleString("en"),
    percent(sum(({ tokens }) => tokens) / exact - 1),
    ...[0.5, 0.9].map((rank) => percent(errors[Math.floor(errors.length * rank)] ?? NaN)),
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
