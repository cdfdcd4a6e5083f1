// `npm test` runs the quick suites. `--slow` runs the others: installs, real agents, faults.
import { setUp } from "./build.js";
import { runTool } from "./workspace.js";

setUp();
const given = process.argv.slice(2);
const project = given.includes("--slow") ? "slow" : "quick";
runTool("vitest", "vitest", ["run", "--project", project, ...given.filter((word) => word !== "--slow")]);
