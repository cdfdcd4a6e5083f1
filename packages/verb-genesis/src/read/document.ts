import path from "node:path";
import { type Host, UserError } from "@bundlebox/core";
import { checkMarkdown, readInput } from "@bundlebox/lib-input";
import { isCredentialName } from "@bundlebox/lib-scenarios";
import { MASK, maskData } from "@bundlebox/lib-secrets";
import { decodeText } from "@bundlebox/lib-text";
import { lastKey, mapScalars } from "../json.ts";
import { digestOf, normalText } from "../source.ts";
import type { Reading, World } from "../world.ts";

const MOST_BYTES = { openapi: 16 * 2 ** 20, markdown: 512 * 1024 };
const VERSION_KEY = /^(?:openapi|swagger):|"(?:openapi|swagger)"\s*:\s*"\d/m;

/** Reads a file, standard input or a prompt, whichever was given. */
export async function readDocument(
  host: Host,
  { document, prompt }: { document: string | undefined; prompt: string | undefined },
): Promise<Reading & Pick<World, "source">> {
  if ((document === undefined) === (prompt === undefined))
    throw new UserError("Give either a document or --prompt.", `For one: ${host.bin} genesis PRD.md`);
  const file = document && document !== "-" ? path.resolve(host.cwd, document) : undefined;
  const relative = file && path.relative(host.root, file).replaceAll("\\", "/");
  const inside = relative && !relative.startsWith("../") && !path.isAbsolute(relative) ? relative : null;
  const name = inside ?? (file ? path.basename(file) : "prompt");
  const raw =
    document === undefined ? (prompt ?? "") : decodeText(await readInput(host, document, MOST_BYTES.openapi));
  if (raw.includes("\0") || raw.startsWith("%PDF"))
    throw new UserError(
      `${name} is not text.`,
      "Export it as Markdown, in UTF-8 or in UTF-16 with a byte order mark.",
    );
  // A Chinese document in GBK would otherwise lose every rule, and keep its routes.
  if ((raw.match(/\uFFFD/g)?.length ?? 0) > Math.max(3, raw.length / 100))
    throw new UserError(`${name} is not UTF-8.`, "Save it as UTF-8.");

  const text = normalText(raw);
  const isSpec =
    /\.(?:ya?ml|json)$/i.test(name) || (!/\.(?:md|markdown)$/i.test(name) && VERSION_KEY.test(text));
  if (!isSpec && Buffer.byteLength(text) > MOST_BYTES.markdown)
    throw new UserError(`${name} is over ${MOST_BYTES.markdown / 1024} KiB.`, "Give a part of it.");
  if (!isSpec) checkMarkdown(name, text);
  const reading = isSpec
    ? (await import("./openapi.ts")).readOpenApi(name, text)
    : (await import("./prose.ts")).readProse(text);
  if (reading.capabilities.length + reading.rules.length === 0)
    throw new UserError(
      `${name} names no route, command or rule.`,
      isSpec
        ? 'Its operations must stand under "paths", in this one file.'
        : 'Write routes as "GET /notes", and rules with "must", "never" or a status such as 404.',
    );
  return {
    source: { kind: isSpec ? "openapi" : "markdown", name, path: inside, digest: digestOf(text) },
    ...masked(reading),
  };
}

/** A body is masked as data, since masking its text could leave it no longer JSON. */
function masked({ capabilities, ...rest }: Reading): Reading {
  const maskField = (value: unknown, field: string): unknown =>
    typeof value === "string" && isCredentialName(lastKey(field)) ? MASK : value;
  return {
    ...maskData(rest),
    capabilities: capabilities.map(({ body, ...capability }) => ({
      ...maskData(capability),
      ...(body && { body: JSON.stringify(maskData(mapScalars(JSON.parse(body), maskField))) }),
    })),
  };
}
