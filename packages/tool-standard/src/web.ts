import { messageOf, UserError } from "@bundlebox/core";
import { withTimeLimit } from "@bundlebox/lib-net";
import { decodeText, stripControls } from "@bundlebox/lib-text";
import { defineTool } from "@bundlebox/lib-turn/internal";

const TIMEOUT_MS = 30_000;
const LARGEST_BYTES = 2 * 2 ** 20;

export const webFetch = defineTool({
  name: "web.fetch",
  summary: "Fetch a web page as text",
  effect: "exec",
  input: { url: { type: "string", positional: true, required: true, summary: "http or https" } },
  async run({ url }, { signal }) {
    if (!/^https?:\/\//i.test(url)) throw new UserError("That is no web address.", "Start it with https://.");
    const response = await fetch(url, {
      signal: withTimeLimit(signal, TIMEOUT_MS),
    }).catch((fault: Error) => {
      throw new UserError(`${url} gave no answer: ${messageOf(fault.cause ?? fault)}.`, "Check the address.");
    });
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      chunks.push(chunk);
      if ((size += chunk.length) > LARGEST_BYTES) break;
    }
    const type = response.headers.get("content-type") ?? "";
    const body = decodeText(Buffer.concat(chunks, Math.min(size, LARGEST_BYTES)));
    if (body.includes("\0")) throw new UserError(`${url} is not text (${type}).`, "Use the shell.");
    const text = stripControls(type.includes("html") ? await textOfPage(body) : body);
    if (!response.ok) throw new Error(`HTTP ${response.status}\n${text}`);
    return size > LARGEST_BYTES ? `[Only the first ${LARGEST_BYTES / 2 ** 20} MiB was read.]\n${text}` : text;
  },
});

async function textOfPage(html: string): Promise<string> {
  const { convert } = await import("html-to-text");
  return convert(html, {
    wordwrap: false,
    limits: { maxDepth: 200 },
    selectors: [{ selector: "img", format: "skip" }],
  });
}
