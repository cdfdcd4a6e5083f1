const NOTE = /\bDO NOT (SHIP|MERGE)\b/;

/** @type {import("@bundlebox/core").Detector} */
export default {
  severity: "high",
  precision: "exact",
  messages: { note: "A note says not to {{verb}} this" },
  fixHint: "Finish the work, then remove the note.",
  files: /\.(?:[cm]?[jt]sx?|py|go|rs)$/,

  check({ lines }, { report }) {
    for (const [index, text] of lines.entries()) {
      const verb = NOTE.exec(text)?.[1]?.toLowerCase();
      if (verb) report({ messageId: "note", data: { verb }, line: index + 1, evidence: text.trim() });
    }
  },
};
