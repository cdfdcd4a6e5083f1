/** The id that git gives these bytes. */
export function blobId(bytes: Uint8Array, algorithm: "sha1" | "sha256" = "sha1"): string {
  // Hooks import this package, and node:crypto is slow to load.
  const { createHash } = process.getBuiltinModule("node:crypto");
  return createHash(algorithm).update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}
