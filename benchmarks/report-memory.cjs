// Preloaded into a measured process, which then ends by writing its peak memory, in KiB, to descriptor 3.
process.on("exit", () => require("node:fs").writeSync(3, String(process.resourceUsage().maxRSS)));
