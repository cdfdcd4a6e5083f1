// A plugin needs no run-time import of bundlebox: the host passes in all that it offers.
const FOCUSED = /^\s*(describe|it|test)\.only\(/;

/** @type {import("@bundlebox/core").Detector} */
export default {
  severity: "high",
  precision: "exact",
  messages: { focused: "{{call}}.only keeps the other tests from running" },
  fixHint: "Remove .only.",
  files: /\.[cm]?[jt]sx?$/,

  check({ lines }, { report }) {
    for (const [index, text] of lines.entries()) {
      const call = FOCUSED.exec(text)?.[1];
      if (call) report({ messageId: "focused", data: { call }, line: index + 1, evidence: text.trim() });
    }
  },
};
