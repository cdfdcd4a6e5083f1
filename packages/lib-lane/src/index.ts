export { chooseAgent, listAgents } from "./agents.ts";
export { reconcile, refuseIfRunning, sinkFor, withClaims } from "./claims.ts";
export { courseOf } from "./course.ts";
export { driveLane } from "./drive.ts";
export { baseEnvironment, pickVariables } from "./environment.ts";
export * from "./find.ts";
export { jobFor } from "./jobs.ts";
export { type Opened, withPullRequests } from "./pull-requests.ts";
export * from "./records.ts";
export * from "./render.ts";
export * from "./report.ts";
export { checkSeed } from "./seed.ts";
export * from "./sending.ts";
export * from "./settings.ts";
export { policySection } from "./telling.ts";
export { sumUsage, tokensIn } from "./usage.ts";
export { lastLines, whyRed } from "./why-red.ts";
export { editedSubmodules, looseFiles, saveUsersEdits, saveWork } from "./save.ts";
export { openWorkshop } from "./workshop.ts";
export {
  branchTip,
  ensureWorktree,
  hasStrayCommits,
  hasWorktree,
  holderOf,
  inLane,
  refuseIfHeld,
  releaseBranch,
  removeWorktree,
  TRIAL_PREFIX,
} from "./worktree.ts";
