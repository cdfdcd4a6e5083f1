// Internal: for our own plugins, and for the hook, which does a host's work without paying to start one.
export { checkInput } from "./commands.ts";
export { spoolEntry } from "./ledger/spool.ts";
export { findPlaces, makeStateFolder, ownHome, type Places } from "./places.ts";
export { inDeclaredOrder } from "./plugins/hooks.ts";
export { CALIBRATION_VERSION, calibrationFile, readCalibration } from "./config/calibration.ts";
export { configFileIn, sectionsOf, variableOf } from "./config/resolve.ts";
export { readPackage } from "./plugins/manifest.ts";
export { checkFields, defaultsOf } from "./fields.ts";
export { jsonSchemaOf } from "./json-schema.ts";
export { MOST_LEVELS, nestsTooDeeply, TOO_DEEP, withinDepth, yamlNestsTooDeeply } from "./depth.ts";
