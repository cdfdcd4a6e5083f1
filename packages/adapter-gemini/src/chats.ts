import fs from "node:fs";
import type { HookPayload, Usage } from "@bundlebox/core";
import { asCount, asRecord, splitInput } from "@bundlebox/lib-agent";
import { decodeText } from "@bundlebox/lib-text";

export function usedOf(value: unknown): Usage {
  const { input, cached, output, thoughts, tool } = asRecord(value);
  return splitInput(asCount(input) + asCount(tool), cached, 0, asCount(output) + asCount(thoughts));
}

/** Older versions rewrite one JSON document, with the header's fields and the `messages`. */
export function readDocument(file: string): HookPayload {
  return asRecord(JSON.parse(decodeText(fs.readFileSync(file))));
}
