import fs from "node:fs";
import { buffer } from "node:stream/consumers";
import type { Host } from "@bundlebox/core";
import { maskData } from "@bundlebox/lib-secrets";
import { clip, decodeText, splitLines, stripControls } from "@bundlebox/lib-text";
import { readServices, secretsOf } from "../declared.ts";
import { outputFile, type Started } from "../started.ts";

const TAIL = { bytes: 16_384, lines: 12, width: 240 };

/** The last lines that this run of a service printed, with secrets masked. */
export async function tailOf(host: Host, { id, logStart }: Started): Promise<string> {
  const file = outputFile(host, id);
  if (!fs.existsSync(file)) return "";
  const start = Math.max(logStart, fs.statSync(file).size - TAIL.bytes);
  const text = decodeText(await buffer(fs.createReadStream(file, { start, end: start + TAIL.bytes - 1 })));
  // A broken file of declarations must not hide why a service died.
  const declared = await readServices(host).catch(() => undefined);
  const secrets = secretsOf(declared?.find((service) => service.id === id));
  return (
    splitLines(maskData(stripControls(text), secrets))
      .slice(start > logStart ? 1 : 0)
      // Stack frames would push out the message above them.
      .filter((line) => line.trim() && !/^\s+at /.test(line))
      .slice(-TAIL.lines)
      .map((line) => clip(line, TAIL.width))
      .join("\n")
  );
}
