import { nice, range, sum, ticks } from "d3-array";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatTime, formatValue } from "./format.ts";
import type { BlockOf } from "./parts.tsx";

const GRID_LINES = 4;
const TIME_LABELS = 5;
const COLOURS = 6;

/** Stacked bars in plain elements, which follow the page's width unmeasured. The legend reads out the chosen bar. */
export function Chart({ title, times, series, format }: BlockOf<"chart">): JSX.Element {
  const [chosen, choose] = useState<number | null>(null);
  const heights = times.map((_, index) => sum(series, ({ values }) => Math.max(0, values[index] ?? 0)));
  const [, top] = nice(0, Math.max(...heights, 0) || 1, GRID_LINES);
  const percent = (value: number): string => `${(100 * Math.max(0, value)) / top}%`;
  const labelled = range(times.length - 1, -1, -Math.ceil(times.length / TIME_LABELS));
  const shown = series.map(({ values }) => (chosen === null ? sum(values) : (values[chosen] ?? 0)));

  const onKeyDown = (event: KeyboardEvent): void => {
    const last = times.length - 1;
    const at = chosen ?? last + 1;
    const target = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    choose(Math.max(0, Math.min(last, target)));
  };

  return (
    <figure class="chart">
      <div
        class="plot"
        tabIndex={0}
        role="group"
        aria-label={`${title ?? "Chart"}. The arrow keys read each bar.`}
        onKeyDown={onKeyDown}
        onBlur={() => choose(null)}
        onPointerLeave={() => choose(null)}
      >
        {ticks(0, top, GRID_LINES).map((value) => (
          <div key={value} class="grid-line" style={{ bottom: percent(value) }} aria-hidden="true">
            <span>{formatValue(value, format, true).replace(/\.00$/, "")}</span>
          </div>
        ))}
        {times.map((time, index) => (
          <div
            key={time}
            class={index === chosen ? "bar chosen" : "bar"}
            onPointerEnter={() => choose(index)}
            aria-hidden="true"
          >
            {series.map(({ label, values }, colour) =>
              (values[index] ?? 0) > 0 ? (
                <i
                  key={label}
                  data-colour={colour % COLOURS}
                  style={{ height: percent(values[index] ?? 0) }}
                />
              ) : null,
            )}
            {labelled.includes(index) && <span>{formatTime(time)}</span>}
          </div>
        ))}
      </div>
      <figcaption aria-live="polite">
        <span>
          {chosen === null ? "In all" : formatTime(times[chosen] ?? "")}{" "}
          <b>{formatValue(sum(shown), format, true)}</b>
        </span>
        {series.map(({ label }, colour) => (
          <span key={label}>
            <i data-colour={colour % COLOURS} /> {label}{" "}
            {series.length > 1 && <b>{formatValue(shown[colour], format, true)}</b>}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
