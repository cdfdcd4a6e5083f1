#!/usr/bin/env node
import { runCli } from "@bundlebox/lib-cli";

// The dependencies in package.json are the whole product.
await runCli({ name: "fixit", root: new URL("..", import.meta.url) });
