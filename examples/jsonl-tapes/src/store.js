// The least that a store needs. It reads a whole file for each query, so it suits short tapes.
import fs from "node:fs";
import path from "node:path";

/** @type {(file: string) => import("@bundlebox/lib-turn").TapeEntry[]} */
function entriesIn(file) {
  // What follows the last line end is a write that was cut short.
  const lines = fs.existsSync(file) ? fs.readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
  return lines.map((line, at) => ({ ...JSON.parse(line), id: at + 1 }));
}

/** @type {import("@bundlebox/core").Tap<"tapeStore">} */
export default (_request, host) => {
  const folder = host.stateFolder("tapes");
  const fileOf = (/** @type {string} */ tape) => path.join(folder, `${encodeURIComponent(tape)}.jsonl`);
  return {
    async append(tape, items) {
      const file = fileOf(tape);
      if (fs.existsSync(file)) fs.truncateSync(file, fs.readFileSync(file).lastIndexOf("\n") + 1);
      fs.appendFileSync(file, items.map((item) => `${JSON.stringify(item)}\n`).join(""), { flush: true });
      return entriesIn(file).length;
    },

    async read(tape, { after = 0, before = Infinity, kinds, newestFirst, limit }) {
      const found = entriesIn(fileOf(tape)).filter(
        ({ id, kind }) => id > after && id < before && (kinds?.includes(kind) ?? true),
      );
      return (newestFirst ? found.toReversed() : found).slice(0, limit);
    },

    async list() {
      return fs.readdirSync(folder).map((file) => {
        const entries = entriesIn(path.join(folder, file));
        return {
          name: decodeURIComponent(path.basename(file, ".jsonl")),
          entries: entries.length,
          updated: entries.at(-1)?.time ?? "",
        };
      });
    },
  };
};
