import fs from "node:fs";
import path from "node:path";
import type { Collected, CollectorRequest } from "@bundlebox/core";
import { decodeText } from "@bundlebox/lib-text";
import { numberOption } from "./settings.ts";

/**
 * Runs the command, and judges the report only if that run wrote it. Without a command, anyone could have
 * written the file, so what it says is only claimed.
 */
export async function judgeReport(
  request: CollectorRequest,
  defaultMaxBytes: number,
  judge: (text: string) => Collected,
): Promise<Collected> {
  const { report } = request.options;
  if (typeof report !== "string") throw new Error("options.report must name the report's file");
  const file = path.resolve(request.cwd, report);
  const look = (): fs.BigIntStats | undefined => fs.statSync(file, { bigint: true, throwIfNoEntry: false });
  const before = look();
  const run = request.command && (await request.run(request.command));
  const after = look();

  const printed = run ? `\n${run.output}` : "";
  if (!after?.isFile())
    return { passed: null, status: "missing", details: `there is no ${report}${printed}` };
  if (run && after.mtimeNs === before?.mtimeNs)
    return { passed: null, status: "stale", details: `the command did not write ${report}${printed}` };
  const maxAge = numberOption(request, "max_age_seconds") ?? Infinity;
  if (Date.now() - Number(after.mtimeMs) > maxAge * 1000)
    throw new Error(`${report} is over ${maxAge} s old`);
  const maxBytes = numberOption(request, "max_bytes") ?? defaultMaxBytes;
  if (after.size > maxBytes) throw new Error(`${report} is over ${maxBytes} bytes; raise options.max_bytes`);

  const artifact = decodeText(fs.readFileSync(file));
  const result = { ...judge(artifact), artifact };
  if (!run) return { ...result, provenance: "claimed" };
  if (run.succeeded || !result.passed) return result;
  return { passed: false, details: `exited with ${run.exitCode}${printed}`, artifact };
}
