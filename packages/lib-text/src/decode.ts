import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** The standard decode: it honours a BOM and replaces invalid bytes. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
