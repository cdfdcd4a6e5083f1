export { decodeText } from "./decode.ts";
export { clip, fence, splitLines, stripControls } from "./text.ts";
export { ago, count, indent, listSome, number, table } from "./layout.ts";
export { plainView } from "./view.ts";
