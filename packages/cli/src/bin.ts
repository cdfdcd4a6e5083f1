#!/usr/bin/env node
import { runCli } from "@bundlebox/lib-cli";

await runCli({ name: "bb", root: new URL("..", import.meta.url) });
