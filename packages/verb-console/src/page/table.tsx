import type { Badge, Block, PanelValue, TableRow, ValueFormat } from "@bundlebox/core";
import { Fragment, type JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { formatValue, isNumeric } from "./format.ts";
import { BadgeView, type BlockOf } from "./parts.tsx";

const PAGE_ROWS = 10;
const { compare } = new Intl.Collator("en", { numeric: true });

type Cell = PanelValue | Badge | undefined;
type Sorting = { column: number; direction: 1 | -1 };
type Props = BlockOf<"table"> & { drawDetails(blocks: Block[]): JSX.Element };

/** Only one page of rows is ever in the document, so a table may hold tens of thousands. */
export function Table({ title, columns, rows, drawDetails }: Props): JSX.Element {
  const [filter, setFilter] = useState("");
  const [sorting, setSorting] = useState<Sorting>();
  const [wantedPage, setPage] = useState(0);
  const [opened, setOpened] = useState<string>();

  const sorted = useMemo(() => (sorting ? rows.toSorted(comparing(sorting)) : rows), [rows, sorting]);
  const matching = useMemo(() => matches(sorted, filter), [sorted, filter]);
  const lastPage = Math.max(0, Math.ceil(matching.length / PAGE_ROWS) - 1);
  const page = Math.min(wantedPage, lastPage);
  const first = page * PAGE_ROWS;
  const visible = matching.slice(first, first + PAGE_ROWS);
  const canOpen = rows.some(({ details }) => details?.length);

  const sortBy = (column: number): void => {
    const { format } = columns[column] ?? {};
    const isLargestFirst = isNumeric(format) || format === "time" || isBadge(rows[0]?.cells[column]);
    const isUp = sorting?.column === column ? sorting.direction < 0 : !isLargestFirst;
    setSorting({ column, direction: isUp ? 1 : -1 });
    setPage(0);
  };

  return (
    <div class="table">
      <div class="scroller" tabIndex={0} role="group" aria-label={title ?? "Table"}>
        <table>
          <thead>
            <tr>
              {canOpen && <td class="opener" />}
              {columns.map(({ label, format }, column) => (
                <th
                  key={column}
                  scope="col"
                  class={classOf(format)}
                  aria-sort={
                    sorting?.column !== column
                      ? undefined
                      : sorting.direction > 0
                        ? "ascending"
                        : "descending"
                  }
                >
                  <button onClick={() => sortBy(column)}>{label}</button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {visible.map(({ key, cells, details = [] }) => {
              const isOpen = key === opened && details.length > 0;
              // Selecting text to copy it ends in a click too.
              const toggle = (event: MouseEvent): void => {
                if (event.target instanceof HTMLButtonElement || getSelection()?.isCollapsed)
                  setOpened(isOpen ? undefined : key);
              };
              return (
                <Fragment key={key}>
                  <tr class={details.length > 0 ? "row opens" : "row"} onClick={toggle}>
                    {canOpen && (
                      <td class="opener">
                        {details.length > 0 && (
                          <button aria-expanded={isOpen} aria-label={`Details of ${textOf(cells[0])}`} />
                        )}
                      </td>
                    )}
                    {columns.map(({ format }, column) => (
                      <CellView key={column} cell={cells[column]} format={format} />
                    ))}
                  </tr>
                  {isOpen && (
                    <tr class="details">
                      <td colSpan={columns.length + 1}>{drawDetails(details)}</td>
                    </tr>
                  )}
                </Fragment>
              );
            })}
          </tbody>
        </table>
      </div>
      {visible.length === 0 && (
        <p class="note">{filter ? "No row matches the filter." : "There are no rows."}</p>
      )}
      {(rows.length > PAGE_ROWS || filter) && (
        <div class="tools">
          <input
            type="search"
            placeholder="Filter"
            aria-label="Filter rows"
            value={filter}
            onInput={({ currentTarget }) => {
              setFilter(currentTarget.value);
              setPage(0);
            }}
          />
          <span class="aside" role="status">
            {`${formatValue(Math.min(first + 1, matching.length))}–${formatValue(first + visible.length)} of ${formatValue(matching.length)}`}
          </span>
          {/* A disabled button would drop the keyboard's focus. */}
          <button aria-disabled={page === 0} onClick={() => setPage(Math.max(0, page - 1))}>
            Previous
          </button>
          <button aria-disabled={page === lastPage} onClick={() => setPage(Math.min(lastPage, page + 1))}>
            Next
          </button>
        </div>
      )}
    </div>
  );
}

function CellView({ cell, format }: { cell: Cell; format?: ValueFormat }): JSX.Element {
  if (isBadge(cell))
    return (
      <td>
        <BadgeView {...cell} />
      </td>
    );
  const text = formatValue(cell, format);
  const marks = [classOf(format), cell === null && "unknown", text.length > 24 && "long"];
  return <td class={marks.filter(Boolean).join(" ")}>{text}</td>;
}

function classOf(format?: ValueFormat): string {
  return isNumeric(format) ? "numeric" : (format ?? "text");
}

function isBadge(cell: Cell): cell is Badge {
  return typeof cell === "object" && cell !== null;
}

function textOf(cell: Cell): string {
  return String(isBadge(cell) ? cell.text : (cell ?? "unknown"));
}

function matches(rows: TableRow[], filter: string): TableRow[] {
  const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return rows;
  return rows.filter(({ cells }) => {
    const text = cells.map(textOf).join("\n").toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

/** What is unknown comes last either way. */
function comparing({ column, direction }: Sorting): (a: TableRow, b: TableRow) => number {
  const keyOf = ({ cells: { [column]: cell } }: TableRow): PanelValue =>
    isBadge(cell) ? (cell.rank ?? cell.text) : (cell ?? null);
  return (first, second) => {
    const [a, b] = [keyOf(first), keyOf(second)];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return (
      direction * (typeof a === "number" && typeof b === "number" ? a - b : compare(String(a), String(b)))
    );
  };
}
