import type { Block } from "@bundlebox/core";

export interface PanelState {
  name: string;
  title: string;
  summary: string;
  /** Null until the panel has first answered, and while it fails. */
  blocks: Block[] | null;
  error?: string;
}

export interface ConsoleState {
  project: string;
  bin: string;
  /** When a panel last changed. */
  changedAt: string;
  panels: PanelState[];
}

/** A page that hears nothing for three of these takes its stream for dead. */
export const HEARTBEAT_MS = 4000;
