export {
  collectEvidence,
  FLAKY,
  refuseBrokenCollectors,
  metricsOf,
  refuseUnanswerable,
  type Spent,
} from "./collect.ts";
export { evaluateStrictly, NO_REPEAT, type StrictResult } from "./contract.ts";
export { gateIdsOf, gateRecords, ownRecord, recordOfRuns, sourceOf } from "./gate-records.ts";
export * from "./lineage.ts";
export { parseData, parsePolicy, policyAt, policyCommands, POLICY_FILE } from "./policy-file.ts";
