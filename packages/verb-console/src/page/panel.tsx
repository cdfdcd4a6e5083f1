import type { Block } from "@bundlebox/core";
import type { JSX } from "preact";
import { useErrorBoundary, useState } from "preact/hooks";
import type { PanelState } from "../state.ts";
import { Chart } from "./chart.tsx";
import { Figures, Meter, Note, Tree } from "./parts.tsx";
import { Table } from "./table.tsx";

export function anchorOf({ name }: PanelState): string {
  return `panel-${name}`;
}

export function Panel({ panel }: { panel: PanelState }): JSX.Element {
  const { title, summary, blocks } = panel;
  // One plugin's ill-formed data must not take the page down, nor outlast its next answer.
  const [fault, setFault] = useState<{ panel: PanelState; message: string }>();
  useErrorBoundary(({ message }: Error) => setFault({ panel, message }));
  const error = fault?.panel === panel ? `Its data cannot be drawn: ${fault.message}` : panel.error;
  const isEmpty = blocks?.length === 1 && blocks[0]?.type === "note";

  return (
    <section id={anchorOf(panel)} class={isEmpty ? "panel empty" : "panel"} aria-label={title} tabIndex={-1}>
      <header>
        <h2>{title}</h2>
        <p class="aside">{summary}</p>
      </header>
      {error ? (
        <p class="alert" role="alert" data-tone="bad">
          This panel failed. {error}
        </p>
      ) : blocks ? (
        <Blocks blocks={blocks} />
      ) : (
        <p class="note">Reading…</p>
      )}
    </section>
  );
}

function Blocks({ blocks }: { blocks: Block[] }): JSX.Element {
  // Keyed by kind and count, so that a table keeps its filter when a note appears above it.
  const seen: Record<string, number> = {};
  return (
    <div class="blocks">
      {blocks.map((block) => (
        <div key={block.type + (seen[block.type] = (seen[block.type] ?? 0) + 1)} data-block={block.type}>
          {block.title && <h3>{block.title}</h3>}
          <BlockView block={block} />
        </div>
      ))}
    </div>
  );
}

function BlockView({ block }: { block: Block }): JSX.Element {
  switch (block.type) {
    case "figures":
      return <Figures {...block} />;
    case "table":
      return <Table {...block} drawDetails={(blocks) => <Blocks blocks={blocks} />} />;
    case "chart":
      return <Chart {...block} />;
    case "meter":
      return <Meter {...block} />;
    case "tree":
      return <Tree {...block} />;
    case "code":
      return <pre>{block.text}</pre>;
    case "note":
      return <Note {...block} />;
    default:
      throw new Error(`there is no block type "${(block as Block).type}".`);
  }
}
