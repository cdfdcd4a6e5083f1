// Internal: for the hook, which does a host's work without paying to start one.
export { spoolEntry } from "./ledger/spool.ts";
export { findPlaces, makeStateFolder, type Places } from "./places.ts";
export { inDeclaredOrder } from "./plugins/hooks.ts";
export { CALIBRATION_VERSION, calibrationFile, readCalibration } from "./config/calibration.ts";
export { checkFields, defaultsOf } from "./fields.ts";
