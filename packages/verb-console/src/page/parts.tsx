// The small blocks. Tables and charts have files of their own.
import type { Badge, Block, Figure, TreeNode } from "@bundlebox/core";
import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { formatValue } from "./format.ts";

export type BlockOf<Type extends Block["type"]> = Extract<Block, { type: Type }>;

/** The distribution's binary. */
export const Bin = createContext("bb");

export function BadgeView({ text, tone }: Badge): JSX.Element {
  return (
    <span class="badge" data-tone={tone}>
      {text}
    </span>
  );
}

export function Figures({ figures }: { figures: Figure[] }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(({ label, value, format, note, tone }) => (
        <div key={label} data-tone={tone}>
          <dt>{label}</dt>
          <dd class={value === null ? "value unknown" : "value"} title={formatValue(value, format)}>
            {formatValue(value, format, true)}
          </dd>
          {note && <dd class="aside">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}

export function Meter({ label, value, max, format, note, tone }: BlockOf<"meter">): JSX.Element {
  const share = value === null || !max ? null : value / max;
  const amounts = `${formatValue(value, format, true)} of ${max === null ? "an unknown limit" : formatValue(max, format, true)}`;
  return (
    <div class="meter" data-tone={tone}>
      <p>
        <span>{label}</span>
        <span class="aside">{format === "share" && share !== null ? "" : amounts}</span>
        {share !== null && <strong>{formatValue(share, "share")}</strong>}
      </p>
      {share === null ? <div class="track" /> : <progress class="track" value={share} aria-label={label} />}
      {note && <p class="aside">{note}</p>}
    </div>
  );
}

export function Tree({ nodes }: { nodes: TreeNode[] }): JSX.Element {
  return (
    <ul class="tree">
      {nodes.map(({ label, badge, note, children }, index) => {
        const line = (
          <>
            {badge && <BadgeView {...badge} />} <span>{label}</span>{" "}
            {note && <span class="aside">{note}</span>}
          </>
        );
        return (
          <li key={index}>
            {children?.length ? (
              <details open>
                <summary>{line}</summary>
                <Tree nodes={children} />
              </details>
            ) : (
              <div>{line}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function Note({ text, command }: BlockOf<"note">): JSX.Element {
  const bin = useContext(Bin);
  return (
    <p class="note">
      <span>{text}</span> {command && <code>{`${bin} ${command}`}</code>}
    </p>
  );
}
