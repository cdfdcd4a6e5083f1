import fs from "node:fs";
import { messageOf, UserError } from "@bundlebox/core";
import { decodeText, splitLines, stripControls } from "@bundlebox/lib-text";
import { rangesOf } from "./patch.ts";

/** First and last line. */
export type Range = [number, number];

export interface Issue {
  id: string;
  repo: string;
  commit: string;
  text: string;
  goldFiles: string[];
  /** The lines that the fix changed, as numbered before it. An insertion counts as the line above. */
  goldRanges: Record<string, Range[]> | undefined;
}

const SHAPE =
  "Each row needs instance_id, repo, base_commit, problem_statement, and either gold_files (with gold_ranges) or patch.";

/** Reads JSON Lines, or one JSON array. */
export function readDataset(file: string): Issue[] {
  let text: string;
  try {
    text = decodeText(fs.readFileSync(file));
  } catch (error) {
    throw new UserError(
      `The dataset cannot be read: ${messageOf(error)}`,
      "Check the path given to --dataset.",
    );
  }
  const parse = (json: string, place: string): unknown => {
    try {
      return JSON.parse(json);
    } catch {
      throw new UserError(`${place} is not JSON.`, "Save the dataset as JSON Lines or as one JSON array.");
    }
  };
  const issues = text.trimStart().startsWith("[")
    ? (parse(text, file) as unknown[]).map((row, at) => issueOf(row, `Row ${at + 1} of ${file}`))
    : splitLines(text).flatMap((line, at) => {
        const place = `Line ${at + 1} of ${file}`;
        return line.trim() ? issueOf(parse(line, place), place) : [];
      });
  if (issues.length === 0) throw new UserError(`${file} holds no issues.`, SHAPE);
  const seen = new Set<string>();
  for (const { id } of issues) {
    if (seen.has(id))
      throw new UserError(`${file} lists ${id} twice.`, "Remove one, or it would count double.");
    seen.add(id);
  }
  return issues;
}

function issueOf(row: unknown, place: string): Issue {
  const fields = (row ?? {}) as Record<string, unknown>;
  const bad = (what: string): UserError => new UserError(`${place} ${what}.`, SHAPE);
  const textOf = (key: string): string => {
    const value = fields[key];
    if (typeof value !== "string" || value.trim() === "") throw bad(`has no ${key}`);
    return value;
  };
  const [id, repo, commit, text] = [
    textOf("instance_id"),
    textOf("repo"),
    textOf("base_commit"),
    textOf("problem_statement"),
  ];
  if (!/^[\da-f]{7,64}$/i.test(commit)) throw bad("has a base_commit that is not a commit id");

  const fromPatch = fields.gold_files === undefined ? rangesOf(textOf("patch")) : undefined;
  const goldFiles = fromPatch ? Object.keys(fromPatch) : fields.gold_files;
  const goldRanges = fromPatch ?? fields.gold_ranges ?? undefined;
  if (
    !Array.isArray(goldFiles) ||
    goldFiles.length === 0 ||
    goldFiles.some((path) => typeof path !== "string")
  )
    throw bad(
      fromPatch
        ? "has a patch that changes no existing file but tests"
        : "has gold_files that are not a list of paths",
    );
  if (goldRanges !== undefined && !areRanges(goldRanges))
    throw bad("has gold_ranges that are not [first, last] lines by path");
  return {
    id,
    repo,
    commit,
    text: stripControls(text.replaceAll(/\r\n?/g, "\n")).trim(),
    goldFiles,
    goldRanges,
  };
}

export function areRanges(value: unknown): value is Record<string, Range[]> {
  const isRange = (range: unknown): boolean =>
    Array.isArray(range) &&
    range.length === 2 &&
    range.every(Number.isInteger) &&
    range[0] >= 0 &&
    range[0] <= range[1];
  return (
    typeof value === "object" &&
    !Array.isArray(value) &&
    Object.values(value ?? {}).every((ranges) => Array.isArray(ranges) && ranges.every(isRange))
  );
}
