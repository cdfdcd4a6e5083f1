export { findSecrets, isSecretFile, type Secret, secretLines } from "./find.ts";
export { MASK, maskData, maskDiff, maskSecrets } from "./mask.ts";
