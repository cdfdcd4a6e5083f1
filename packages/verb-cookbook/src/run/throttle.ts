/** How soon a wait notices an interruption. */
const POLL_MS = 250;

/** One pace for all of a run's requests, whichever scenario or actor sends them. */
export interface Throttle {
  turn(): Promise<void>;
  /** Holds back every request, those already waiting included. */
  pause(ms: number): void;
}

export function createThrottle(rpm: number, signal: AbortSignal): Throttle {
  const gap = rpm > 0 ? 60_000 / rpm : 0;
  let next = 0;
  let queue = Promise.resolve();
  return {
    turn: () =>
      (queue = queue.then(async () => {
        while (performance.now() < next) {
          await new Promise((resolve) => setTimeout(resolve, Math.min(next - performance.now(), POLL_MS)));
          signal.throwIfAborted();
        }
        next = performance.now() + gap;
      })),
    pause: (ms) => void (next = Math.max(next, performance.now() + ms)),
  };
}

/** Retry-After holds seconds or a date. Without one, the wait doubles from a second. */
export function retryDelayMs(headers: Record<string, string>, retriesSoFar: number): number {
  const { "retry-after": asked = "", date = "" } = headers;
  if (/^\d+(?:\.\d+)?$/.test(asked)) return Number(asked) * 1000;
  // The server's own clock says how far off its date is.
  const until = /[a-z]/i.test(asked) ? Date.parse(asked) - (Date.parse(date) || Date.now()) : NaN;
  return Number.isNaN(until) ? Math.min(2 ** retriesSoFar, 30) * 1000 : Math.max(until, 0);
}
