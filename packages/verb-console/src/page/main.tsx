import type { Tone } from "@bundlebox/core";
import { type JSX, render } from "preact";
import { useEffect } from "preact/hooks";
import type { ConsoleState } from "../state.ts";
import { type Link, useConsoleState } from "./connection.ts";
import { formatTime } from "./format.ts";
import { anchorOf, Panel } from "./panel.tsx";
import { Bin } from "./parts.tsx";
/* oxlint-disable import/no-unassigned-import */
import "./frame.css";
import "./blocks.css";
import "./table.css";

const TONES: Partial<Record<Link, Tone>> = { live: "good", polling: "info", reconnecting: "warn" };

function Console({ saved }: { saved: ConsoleState | null }): JSX.Element {
  const { state, link } = useConsoleState(saved);
  const { project = "", bin = "bb", panels = [] } = state ?? {};
  useEffect(() => {
    document.title = `${project} · ${bin} console`;
  }, [project, bin]);

  return (
    <Bin.Provider value={bin}>
      <header class="top">
        <div>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 1l10 5.5L12 12 2 6.5z" opacity=".45" />
            <path d="M2 6.5L12 12v11L2 17.5z" />
            <path d="M22 6.5L12 12v11l10-5.5z" opacity=".75" />
          </svg>
          <h1>{project}</h1>
          <nav aria-label="Panels">
            {panels.map((panel) => (
              <a key={panel.name} href={`#${encodeURIComponent(anchorOf(panel))}`}>
                {panel.title}
              </a>
            ))}
          </nav>
          <span id="link" class="badge" role="status" data-tone={TONES[link]}>
            {link}
          </span>
          <ThemeSwitch />
        </div>
      </header>
      <main>
        {link === "reconnecting" && (
          <p class="alert" role="alert" data-tone="warn">
            The server does not answer, so what you see may be out of date. The page catches up when{" "}
            <code>{bin} console</code> runs again.
          </p>
        )}
        {panels.map((panel) => (
          <Panel key={panel.name} panel={panel} />
        ))}
        {state && panels.length === 0 && <p class="note">No plugin provides a panel.</p>}
      </main>
      {state && (
        <footer class="aside">
          {link === "static" ? "Saved" : "Last changed"} {formatTime(state.changedAt)} · read-only
        </footer>
      )}
    </Bin.Provider>
  );
}

/** The page follows the system until this is pressed. */
function ThemeSwitch(): JSX.Element {
  const flip = (): void => {
    const { style } = document.documentElement;
    const other = matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
    style.colorScheme = style.colorScheme ? "" : other;
  };
  return (
    <button class="theme" onClick={flip} aria-label="Switch between light and dark" title="Light or dark">
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <circle cx="8" cy="8" r="6.25" fill="none" stroke="currentColor" stroke-width="1.5" />
        <path d="M8 2a6 6 0 010 12z" />
      </svg>
    </button>
  );
}

const saved = JSON.parse(
  document.querySelector("#saved-state")?.textContent ?? "null",
) as ConsoleState | null;
render(<Console saved={saved} />, document.body.appendChild(document.createElement("div")));
