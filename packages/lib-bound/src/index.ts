export {
  collectEvidence,
  type Collecting,
  FLAKY,
  metricsOf,
  refuseUnanswerable,
  type Spent,
} from "./collect.ts";
export { CRITERIA, strictContract } from "./contract.ts";
export { GATE_IDS, gateRecords, ownRecord, recordOfRuns } from "./gate-records.ts";
export * from "./lineage.ts";
export { parseData, parsePolicy, POLICY_FILE } from "./policy-file.ts";
