import { isDeepStrictEqual } from "node:util";
import type { Kernel, Source } from "./interface.ts";

const BODY =
  "{ let total = 0; for (const item of items) { total += item.price * item.count; } return total; }";
const SAMPLES = {
  javascript: `import { a } from "./a.js";\nexport function sum(items) ${BODY}\nfunction again(items) ${BODY}\n`,
  python: 'from . import a\n\nclass Cart:\n    def total(self):\n        return "合计"\n',
  go: 'package cart\n\nimport "fmt"\n\nfunc Total() { fmt.Println(1) }\n',
  rust: "use std::fmt;\n\npub fn total() -> u32 { 1 }\n",
};

/** The jobs on which two kernels give different answers for a few small sources. */
export async function disagreements(first: Kernel, second: Kernel): Promise<string[]> {
  const sources = Object.entries(SAMPLES).map(([language, text]): Source => ({
    file: "",
    bytes: Buffer.from(text),
    language,
  }));
  const jobs: Record<string, (kernel: Kernel) => unknown> = {
    parsing: (kernel) => kernel.analyse(sources),
    clones: (kernel) => kernel.clones(sources, 10),
    queries: (kernel) => kernel.query(SAMPLES.python, "python", "(identifier) @name"),
    tokens: (kernel) => Object.values(SAMPLES).map((text) => kernel.estimateTokens(text)),
  };
  // One leaves out what the other sets to undefined.
  const plain = (answer: unknown): unknown => JSON.parse(JSON.stringify(answer));
  const differing: string[] = [];
  for (const [name, job] of Object.entries(jobs))
    if (!isDeepStrictEqual(plain(await job(first)), plain(await job(second)))) differing.push(name);
  return differing;
}
