/**
 * Aborts with `signal`, or after `ms`. Node 20 collects an `AbortSignal.timeout` that only `AbortSignal.any` holds,
 * and it then never fires.
 */
export function withTimeLimit(signal: AbortSignal, ms: number): AbortSignal {
  const limit = new AbortController();
  setTimeout(() => limit.abort(new DOMException(`no answer in ${ms / 1000} s`, "TimeoutError")), ms).unref();
  return AbortSignal.any([signal, limit.signal]);
}
