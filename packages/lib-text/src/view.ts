type Paint = Record<"bold" | "dim" | "good" | "warn" | "bad", (text: string) => string>;

/** A command's `View` with no colours, for text that no terminal shows. */
export function plainView(bin: string): Paint & { bin: string } {
  return { bin, bold: String, dim: String, good: String, warn: String, bad: String };
}
