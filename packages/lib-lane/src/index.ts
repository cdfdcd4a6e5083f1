export { type AgentChoice, chooseAgent, listAgents } from "./agents.ts";
export { reconcile, refuseIfRunning, sinkFor, withClaims } from "./claims.ts";
export { courseOf, tokensIn } from "./course.ts";
export { driveLane } from "./drive.ts";
export { baseEnvironment, pickVariables } from "./environment.ts";
export { jobFor } from "./jobs.ts";
export * from "./find.ts";
export { checkSeed } from "./installed.ts";
export { type Opened, withPullRequests } from "./pull-requests.ts";
export { lastLines, whyRed } from "./judge.ts";
export { policySection, tellEvidence } from "./telling.ts";
export * from "./records.ts";
export * from "./render.ts";
export * from "./report.ts";
export * from "./sending.ts";
export * from "./settings.ts";
export { editedSubmodules, looseFiles, saveUsersEdits, saveWork } from "./save.ts";
export { openWorkshop } from "./workshop.ts";
export {
  branchTip,
  ensureWorktree,
  hasStrayCommits,
  hasWorktree,
  TRIAL_PREFIX,
  inLane,
  refuseIfHeld,
  releaseBranch,
  removeWorktree,
} from "./worktree.ts";
