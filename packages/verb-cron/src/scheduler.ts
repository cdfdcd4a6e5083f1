import type { Job } from "./job.ts";

/** Where one checkout's job is kept. */
export interface Scheduler {
  /** The text that `install` would set up. Throws if the job cannot be scheduled. */
  describe(job: Job): string;
  /** The same, for what is set up now. */
  installed(): string | undefined;
  install(job: Job): void;
  remove(): void;
}
