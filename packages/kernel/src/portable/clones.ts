// Mirrored by kernel-native/rust/clones.rs.

export interface CloneText {
  text: string;
  hasHashComments: boolean;
}

interface Fingerprint {
  hashes: number[];
  lineNumbers: number[];
}

const FNV_START = 0x811c9dc5;
const mix = (hash: number, value: number): number => Math.imul(hash ^ value, 0x01000193);

/** Each copy is paired with the first place that holds its lines, and runs as far as the two agree. */
export function findClones(texts: CloneText[], leastLength: number): Uint32Array {
  const files = texts.map(fingerprint);
  const firstSeen = new Map<number, [file: number, at: number]>();
  const found: number[] = [];
  for (const [file, { hashes, lineNumbers }] of files.entries()) {
    for (let at = 0; at + leastLength <= hashes.length; at++) {
      const window = hashes.slice(at, at + leastLength).reduce(mix, FNV_START);
      const [otherFile, from] = firstSeen.get(window) ?? [];
      if (otherFile === undefined || from === undefined) {
        firstSeen.set(window, [file, at]);
        continue;
      }
      const other = files[otherFile] as Fingerprint;
      const room = Math.min(hashes.length - at, otherFile === file ? at - from : Infinity);
      let length = 0;
      while (length < room && hashes[at + length] === other.hashes[from + length]) length++;
      if (length < leastLength) continue;
      const ends = [other.lineNumbers[from], other.lineNumbers[from + length - 1]];
      found.push(otherFile, ...(ends as number[]), file);
      found.push(lineNumbers[at] as number, lineNumbers[at + length - 1] as number, length);
      at += length - 1;
    }
  }
  return Uint32Array.from(found);
}

/** Hashes each line that holds a word, without its comments, its spacing and what its strings hold. */
function fingerprint({ text, hasHashComments }: CloneText): Fingerprint {
  const print: Fingerprint = { hashes: [], lineNumbers: [] };
  let [line, hash, hasWord] = [1, FNV_START, false];
  /** What ends the comment or string that is open. */
  let closer = "";
  for (let at = 0; at <= text.length; at++) {
    const character = text[at] ?? "\n";
    if (character === "\n") {
      if (hasWord) {
        print.hashes.push(hash);
        print.lineNumbers.push(line);
      }
      [line, hash, hasWord] = [line + 1, FNV_START, false];
      // A lone quote, as in a regular expression or a Rust lifetime, must not swallow the file.
      if (closer === "\n" || closer === '"' || closer === "'") closer = "";
    } else if (closer) {
      if (character === "\\" && closer !== "*/" && text[at + 1] !== "\n" && at + 1 < text.length) at++;
      else if (text.startsWith(closer, at)) [at, closer] = [at + closer.length - 1, ""];
    } else if (text.startsWith(hasHashComments ? "#" : "//", at)) closer = "\n";
    else if (!hasHashComments && text.startsWith("/*", at)) [at, closer] = [at + 1, "*/"];
    else if (character === '"' || character === "'" || character === "`") {
      closer = text.startsWith(character.repeat(3), at) ? character.repeat(3) : character;
      [at, hash] = [at + closer.length - 1, mix(hash, 0x22)];
    } else if (character > " ") {
      const code = text.charCodeAt(at);
      hash = mix(hash, code);
      hasWord ||= code > 0x7f || ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a);
    }
  }
  return print;
}
