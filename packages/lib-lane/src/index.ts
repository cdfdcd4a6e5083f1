export { type AgentChoice, chooseAgent, listAgents } from "./agents.ts";
export { reconcile, refuseIfRunning, sinkFor, withClaims } from "./claims.ts";
export { driveLane } from "./drive.ts";
export { pickVariables } from "./environment.ts";
export { checkSeed } from "./installed.ts";
export { lastLines } from "./judge.ts";
export * from "./records.ts";
export * from "./render.ts";
export * from "./report.ts";
export * from "./settings.ts";
export {
  branchTip,
  editedSubmodules,
  hasStrayCommits,
  hasWorktree,
  TRIAL_PREFIX,
  inLane,
  looseFiles,
  removeWorktree,
  saveWork,
} from "./worktree.ts";
