// Node 20 has no compile cache, and compiling the ranker is a tenth of a prompt's wait.
// Compiled code runs unchecked, so it is kept in the user's own folder, where no repository can plant any.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import vm from "node:vm";
import { fingerprint, replaceFile } from "@bundlebox/lib-files";

const SEAL_LENGTH = 16;

/** Runs `use` on a CommonJS file's exports. What it needed compiled is saved for the next process. */
export async function withCompiled<Exports, Result>(
  file: string,
  home: string,
  use: (exports: Exports) => Promise<Result>,
  isWorthSaving: (result: Result) => boolean,
): Promise<Result> {
  const require = createRequire(file);
  const { crc32 } = require("node:zlib") as typeof import("node:zlib");
  const { size, ctimeMs } = fs.statSync(file);
  // V8 checks neither the source nor the code, and crashes on a mismatch.
  const sealOf = (code: Buffer): string => fingerprint(`${size} ${ctimeMs} ${crc32(code)}`);
  const store = path.join(home, "cache", `compiled-${fingerprint(file)}`);
  const saved = fs.existsSync(store) ? fs.readFileSync(store) : Buffer.alloc(0);
  const code = saved.subarray(SEAL_LENGTH);
  const cachedData = saved.toString("latin1", 0, SEAL_LENGTH) === sealOf(code) ? code : undefined;

  const source = `(function (module, exports, require, __filename) {${fs.readFileSync(file, "utf8")}\n})`;
  const script = new vm.Script(source, { filename: file, cachedData });
  const module = { exports: {} as Exports };
  script.runInThisContext()(module, module.exports, require, file);
  const result = await use(module.exports);

  if ((!cachedData || script.cachedDataRejected) && isWorthSaving(result)) {
    try {
      const fresh = script.createCachedData();
      replaceFile(store, Buffer.concat([Buffer.from(sealOf(fresh)), fresh]));
    } catch {
      // With a home that cannot be written, each prompt is slower and still right.
    }
  }
  return result;
}
