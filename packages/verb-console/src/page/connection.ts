import { useEffect, useState } from "preact/hooks";
import { type ConsoleState, HEARTBEAT_MS } from "../state.ts";

export type Link = "connecting" | "live" | "polling" | "reconnecting" | "static";

const RETRY_MS = 2000;
const SILENCE_MS = 3 * HEARTBEAT_MS;

/** Follows the stream. While that is down it polls, and while that fails too it keeps the last state. */
export function useConsoleState(saved: ConsoleState | null): { state: ConsoleState | null; link: Link } {
  const [state, setState] = useState(saved);
  const [link, setLink] = useState<Link>(saved ? "static" : "connecting");

  useEffect(() => {
    if (saved) return;
    let stream: EventSource | undefined;
    let timer: number | undefined;
    let poll = new AbortController();

    const after = (delayMs: number, action: () => void): void => {
      clearTimeout(timer);
      timer = window.setTimeout(action, delayMs);
    };
    const hangUp = (): void => {
      clearTimeout(timer);
      poll.abort();
      stream?.close();
    };

    const fallBack = async (): Promise<void> => {
      hangUp();
      setLink((was) => (was === "polling" ? was : "reconnecting"));
      const { signal } = (poll = new AbortController());
      const polled = await fetch("api/state", {
        signal: AbortSignal.any([signal, AbortSignal.timeout(SILENCE_MS)]),
      })
        .then((response) => (response.ok ? (response.json() as Promise<ConsoleState>) : null))
        .catch(() => null);
      if (signal.aborted) return;
      if (polled) setState(polled);
      setLink(polled ? "polling" : "reconnecting");
      after(RETRY_MS, connect);
    };

    const connect = (): void => {
      hangUp();
      // A browser allows six connections to one server, so a hidden tab gives its own up.
      if (document.hidden) return;
      stream = new EventSource("api/stream");
      const on = (
        event: string,
        update: (sent: ConsoleState, earlier: ConsoleState | null) => ConsoleState | null,
      ): void =>
        stream?.addEventListener(event, ({ data }) => {
          setState((earlier) => update(JSON.parse(data as string) as ConsoleState, earlier));
          setLink("live");
          after(SILENCE_MS, fallBack);
        });
      on("state", (sent) => sent);
      on("change", withChange);
      stream.addEventListener("error", fallBack);
      after(SILENCE_MS, fallBack);
    };

    connect();
    document.addEventListener("visibilitychange", connect);
  }, [saved]);

  return { state, link };
}

function withChange({ changedAt, panels }: ConsoleState, earlier: ConsoleState | null): ConsoleState | null {
  if (!earlier || panels.length === 0) return earlier;
  const changed = new Map(panels.map((panel) => [panel.name, panel]));
  return { ...earlier, changedAt, panels: earlier.panels.map((panel) => changed.get(panel.name) ?? panel) };
}
