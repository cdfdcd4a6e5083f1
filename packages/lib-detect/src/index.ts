export { commentsOf } from "./comments.ts";
export { type Entries, entryPoints } from "./entries.ts";
export { lineAt, lineSpan } from "./lines.ts";
export { isJavaScript, isOwnCode, median, topFolderOf } from "./kinds.ts";
export { computedLoadsIn, loadedByName } from "./loading.ts";
export { type Manifest, manifestsOf, nearest, stringsIn, type Table, tableAt } from "./manifests.ts";
export { escapeRegExp, holderOf, wholeWord } from "./mentions.ts";
export { outermost, type Piece } from "./outermost.ts";
