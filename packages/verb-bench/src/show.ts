import { type Command, UserError } from "@bundlebox/core";
import { type BenchReport, renderReport, reportOf, STREAM } from "./own/report.ts";

const command: Command<{}, BenchReport> = {
  effect: "read",

  run(_input, host) {
    host.ledger.require("readable");
    const [last] = host.ledger.read({
      stream: STREAM,
      types: ["bench.finished"],
      newestFirst: true,
      limit: 1,
    });
    if (!last)
      throw new UserError(
        "No benchmark has run in this repository.",
        `Run "${host.bin} bench init --from-git", then "${host.bin} bench run".`,
      );
    return reportOf(last.time, last.data.budget, last.data.tasks);
  },

  render: renderReport,
  next: () => "bench run",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bench show": typeof command;
  }
}
