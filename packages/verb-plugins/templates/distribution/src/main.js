#!/usr/bin/env node
import { runCli } from "@bundlebox/lib-cli";

await runCli({ name: "__name__", root: new URL("..", import.meta.url) });
