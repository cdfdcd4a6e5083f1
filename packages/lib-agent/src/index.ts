export { type Account, payer } from "./account.ts";
export { homeOf, readJson } from "./files.ts";
export { modelFor } from "./models.ts";
export { activity, parseLine } from "./stream.ts";
