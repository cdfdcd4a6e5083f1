// An adapter only translates. Change the flags and the events to those of your agent's headless mode.

/** @type {import("@bundlebox/core").Launcher} */
export default {
  installHint: "Install __name__, and put it on PATH.",
  executable: () => "__name__",

  // The prompt also arrives on standard input.
  launch: ({ promptFile, model }) => ({
    argv: ["__name__", "--prompt-file", promptFile, ...(model ? ["--model", model] : [])],
    env: {},
    inherit: [],
    billing: "the account that __name__ is logged in to",
  }),

  readStream: () => (line) => {
    if (!line.startsWith('{"type":"done"')) return [];
    const { message, input_tokens: input, output_tokens: output } = JSON.parse(line);
    return [
      { type: "result", message, isError: false, used: { input, cacheRead: 0, cacheWrite: 0, output } },
    ];
  },
};
