// A process of its own. When the worker dies, however it dies, its pipe closes and no agent is left spending.
import { endTree } from "@bundlebox/lib-process";

const [tag] = process.argv.slice(2);
if (tag) process.stdin.resume().on("close", () => void endTree(tag));
