// The flags, --json, help and completion all come from this one definition.
const input = /** @type {const} */ ({
  only: { type: "list", commas: true, summary: "The detectors to run" },
});

/** @type {import("@bundlebox/core").Command<typeof input, { counts: Record<string, number> }>} */
export default {
  effect: "read",
  input,

  async run({ only }, host) {
    const { findings } = await host.call("scan", { only });
    /** @type {Record<string, number>} */
    const counts = {};
    for (const { detector } of findings) counts[detector] = (counts[detector] ?? 0) + 1;
    return { counts };
  },

  render: ({ counts }, view) =>
    Object.entries(counts)
      .map(([detector, count]) => `${view.bold(detector)} ${count}`)
      .join("\n") || "No findings.",
  next: () => "findings",
};
