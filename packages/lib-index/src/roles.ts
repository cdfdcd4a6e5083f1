const TEST_FOLDER = /(?:^|\/)(?:tests?|__tests__|__mocks__|__snapshots__|__fixtures__|testdata)\//i;
/** Inside a source folder these words usually name a part of the product. */
const OUTER_TEST_FOLDER = /^(?:(?!(?:src|lib)\/)[^/]+\/)*(?:specs?|e2e|cypress)\//i;
const TEST_NAME =
  /(?:^|\/)(?:test[_-][^/]+|tests?\.[^/.]+|conftest\.py|[^/]+[._-](?:tests?|spec|e2e)\.[^/.]+|[^/]+\.snap|[^/]+(?:Tests?|IT)\.(?:java|kt|cs|php))$/;
const DOCUMENT = /\.(?:md|mdx|markdown|rst|txt|adoc)$/i;

/** A test, or something that only tests use. */
export function isTestPath(path: string): boolean {
  return TEST_FOLDER.test(path) || OUTER_TEST_FOLDER.test(path) || TEST_NAME.test(path);
}

export function isDocumentPath(path: string): boolean {
  return DOCUMENT.test(path);
}
