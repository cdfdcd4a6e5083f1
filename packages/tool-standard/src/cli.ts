// One command line in a process of its own, so that it can be ended, with the plugins of the host that asked.
import { json } from "node:stream/consumers";
import { type CliOptions, runCli } from "@bundlebox/lib-cli";

await runCli((await json(process.stdin)) as CliOptions);
