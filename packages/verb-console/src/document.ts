// The page is one HTML document whether it is served or saved, and its policy lets it load nothing else.
import { createHash } from "node:crypto";
import fs from "node:fs";
import type { ConsoleState } from "./state.ts";

/** Marks a file as ours, and so safe to write over. */
export const OPENING = '<!doctype html>\n<html lang="en" data-bundlebox-console>';

const ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path fill="#5b5bd6" d="M12 1l10 5.5v11L12 23 2 17.5v-11z"/></svg>',
)}`;

/** With `saved`, the page shows that state and connects to nothing. */
export function renderDocument(saved?: ConsoleState): string {
  const [script, style] = [asset("page.js"), asset("page.css")];
  const policy = [
    "default-src 'none'",
    `script-src '${hashOf(script)}'`,
    `style-src '${hashOf(style)}'`,
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    ...(saved ? [] : ["connect-src 'self'"]),
  ].join("; ");
  // Without a "<", no text in the data can end its element.
  const data = JSON.stringify(saved ?? null).replaceAll("<", String.raw`\u003c`);
  return `${OPENING}
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Console</title>
<link rel="icon" href="${ICON}">
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
<script type="application/json" id="saved-state">${data}</script>
<script>${script}</script>
</body>
</html>
`;
}

function asset(name: string): string {
  return fs.readFileSync(new URL(name, import.meta.url), "utf8");
}

function hashOf(text: string): string {
  return `sha256-${createHash("sha256").update(text).digest("base64")}`;
}
