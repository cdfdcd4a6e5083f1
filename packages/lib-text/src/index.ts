export { clip, decodeText, fence, splitLines, stripControls } from "./text.ts";
export { count, indent, listSome, number, table } from "./layout.ts";
