export { decodeText } from "./decode.ts";
export { clip, fence, splitLines, stripControls } from "./text.ts";
export { count, indent, listSome, number, table } from "./layout.ts";
