/** The kinds of file, other than source, that a task's title asks to change. */
export interface Aims {
  test: boolean;
  docs: boolean;
  config: boolean;
}

// A bug report often mentions a test or the docs in passing, so these look for a request about them.
const ASKS = String.raw`(?:add|write|fix|update|improve|extend|remove|skip|rewrite|refactor|correct|clarify|expand)\w* (?:(?!(?:when|with|for|in|if|of|on|to) )[\w'./-]+ ){0,3}`;

const TEST = new RegExp(
  String.raw`^(?:tests?|specs?)(?:\(.*\))?:|^test (?!runner|client|collect|discover)|\b${ASKS}(?:tests?|specs?)\b(?! (?:runner|client|collect|discover))|\b(?:flaky|test coverage|unit tests?)\b|\b(?:failing|broken|missing) tests?\b|\btests? (?:for|is|are|fails?)\b|测试|測試|テスト`,
);
const DOCS = new RegExp(
  String.raw`^docs?(?:\(.*\))?:|^document |\b(?:readme|changelog|contributing|release notes)\b|\b(?:${ASKS}|in (?:the )?(?:\w+ )?)(?:docs?|documentation|guide|manual|tutorial)\b|文档|文檔|ドキュメント|マニュアル`,
);
const CONFIG =
  /^(?:ci|build|chore\(deps.*\))(?:\(.*\))?:|\b(?:ci|workflows?|github actions?|dockerfile|docker[- ]compose|makefile|tsconfig|gitignore|dependabot|bump|(?:lint|linter|eslint|prettier|build) (?:config|rule|script)\w*|config(?:uration)? file|(?:upgrade|update|pin|add|remove) (?:\S+ ){0,2}dependenc(?:y|ies))\b|配置文件|升级|依赖|設定ファイル|依存/;

export function aimsOf(title: string): Aims {
  const lower = title.toLowerCase();
  return { test: TEST.test(lower), docs: DOCS.test(lower), config: CONFIG.test(lower) };
}
