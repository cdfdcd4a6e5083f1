import { setUp } from "./build.js";

setUp({ verbose: true });
process.stderr.write('Set up. Try "npm start" for a tour, or "npm start -- --help".\n');
