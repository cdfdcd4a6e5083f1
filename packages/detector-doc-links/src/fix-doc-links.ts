import type { Fixer } from "@bundlebox/core";
import { linksIn } from "./links.ts";

export default {
  async propose({ path, line, evidence, data }, project) {
    if (data?.meant === undefined) return { declined: "no one file is clearly the one that it means" };
    const file = await project.read(path);
    const links = (file ? await linksIn(file) : []).filter(
      (link) => link.line === line && link.url === evidence,
    );
    if (links.length === 0 || links.some(({ start }) => start < 0))
      return { declined: "the link is written with escapes" };
    const meant = String(data.meant);
    const edits = links.map(({ url, start, isCode }) => {
      const written = url.replace(/[?#].*/, "");
      const escaped = isCode
        ? meant
        : meant.replaceAll(/[\s%#?()<>"'\\]/g, (mark) =>
            encodeURIComponent(mark).replace(/[()']/, (rest) => `%${rest.charCodeAt(0).toString(16)}`),
          );
      return {
        start,
        end: start + written.length,
        text: written.startsWith("./") && !escaped.startsWith("../") ? `./${escaped}` : escaped,
      };
    });
    return { path, edits };
  },
} satisfies Fixer;
