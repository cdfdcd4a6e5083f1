// `npm start -- ARGS` is `bb ARGS` from a clone, set up first. With no arguments it gives the tour.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { setUp } from "./build.js";
import { ROOT } from "./workspace.js";

setUp();

// Undo what npm did to the environment, or our own tools would stand in for a project's missing ones.
process.chdir(process.env.INIT_CWD ?? process.cwd());
const isNpms = (/** @type {string} */ folder) =>
  /node_modules[/\\]\.bin$/.test(folder) && ROOT.startsWith(path.resolve(folder, "../.."));
process.env.PATH = (process.env.PATH ?? "")
  .split(path.delimiter)
  .filter((folder) => !isNpms(folder))
  .join(path.delimiter);

await import(process.argv.length > 2 ? pathToFileURL(path.join(ROOT, "bin/bb.js")).href : "./tour.js");
