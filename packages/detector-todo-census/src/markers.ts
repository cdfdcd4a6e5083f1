import type { SourceFile } from "@bundlebox/core";
import { commentsOf, lineAt } from "@bundlebox/lib-detect";

/** In capitals a marker needs only to open its line; otherwise it needs a colon, or it could be a plain word or code. */
const MARKER =
  /^([\s/*#!-]*)(?:(TODO|FIXME|XXX|HACK)\b(?![-/]\w)|([Tt]o[Dd]o|[Ff]ix[Mm]e)(?=(?:\([^)\n]*\))?:(?!.*[,;{]\s*$)))(.*)/gm;

/** Spares most files a parse. */
const MAY_HOLD_ONE =
  /(?:(?:XXX|HACK|TODO|FIXME)\b|(?:[Tt]o[Dd]o|[Ff]ix[Mm]e)[:(])(?<=(?:^|[#*/])[ \t!-]{0,80}\w+[:(]?)/m;

export interface Marker {
  word: string;
  start: number;
  line: number;
  text: string;
}

export async function markersIn(file: SourceFile): Promise<Marker[]> {
  if (!MAY_HOLD_ONE.test(file.text)) return [];
  return (await commentsOf(file)).flatMap(({ text, start, line }) =>
    Array.from(text.matchAll(MARKER), ({ 1: lead = "", 2: capitals, 3: other, 4: rest = "", index }) => {
      const word = capitals ?? other ?? "";
      const offset = index + lead.length;
      return {
        word,
        start: start + offset,
        line: line + lineAt(text, offset) - 1,
        text: `${word}${rest}`.replace(/\s*(?:\*\/)?\s*$/, ""),
      };
    }),
  );
}
