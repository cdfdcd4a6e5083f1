/** With this set, the hook loads all that it could ever need and says so, which is how `doctor` tests it. */
export const PROBE_VARIABLE = "BB_PROBE_HOOK";
export const PROBE_ANSWER = "bundlebox hook is ready";
