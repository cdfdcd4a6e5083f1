import { createHash } from "node:crypto";
import { stripControls } from "@bundlebox/lib-text";

/** The same text whichever system saved it. */
export function normalText(text: string): string {
  return stripControls(text.replaceAll(/\r\n?/g, "\n"));
}

export function digestOf(text: string): string {
  return createHash("sha1").update(text).digest("hex");
}
