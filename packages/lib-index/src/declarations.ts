import type { Declaration } from "@bundlebox/kernel";
import type { Index, IndexedFile } from "./types.ts";

export interface PlacedDeclaration extends Declaration {
  path: string;
  /** The declarations around it, outermost first. */
  owners: Declaration[];
}

export function declarationsIn(file: IndexedFile): PlacedDeclaration[] {
  let open: Declaration[] = [];
  return file.outline().declarations.map((declaration) => {
    const { startLine, endLine } = declaration;
    // Declarations that share all their lines stand side by side.
    const owners = open.filter(
      (outer) => outer.endLine >= endLine && (outer.startLine < startLine || outer.endLine > endLine),
    );
    open = [...owners, declaration];
    return { ...declaration, path: file.path, owners, owner: declaration.owner ?? owners.at(-1)?.name };
  });
}

/** Splits `Class.method`, `Type::method` or `Class#method`. A private JavaScript name keeps its `#`. */
export function splitQualified(text: string): { name: string; owner?: string } {
  const [name = text, owner] = text
    .trim()
    .replace(/\(\)$/, "")
    .split(/\.|::|->|\\|(?<=\w)#/)
    .toReversed();
  return { name, owner };
}

/** Declarations whose name passes a test, with `owner` around them if it is given. */
export function findDeclarations(
  { files }: Pick<Index, "files">,
  isWanted: (name: string) => boolean,
  owner?: string,
): PlacedDeclaration[] {
  const found = files
    .filter((file) => file.language && file.outline().declarations.some(({ name }) => isWanted(name)))
    .flatMap((file) => declarationsIn(file).filter(({ name }) => isWanted(name)));
  if (!owner) return found;
  // A module is an owner too, and goes by the name of its file or folder.
  const isInModule = ({ path, owners }: PlacedDeclaration): boolean =>
    owners.length === 0 &&
    path
      .replace(/\.\w+$/, "")
      .split("/")
      .slice(-2)
      .includes(owner);
  return found.filter((each) => each.owner === owner || isInModule(each));
}
