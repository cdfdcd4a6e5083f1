import type { Severity } from "@bundlebox/core";

declare module "@bundlebox/core" {
  interface GitSettings {
    allow_push: boolean;
    allow_merge: boolean;
    draft_pr: boolean;
    conventional_commits: boolean;
    protected: string[];
    require_approvals: number;
    merge_method: "squash" | "merge" | "rebase";
    delete_branch: boolean;
    review_severity: Severity;
  }
}

export const UNPROVEN_LABEL = "unproven";
