// What words mean, in English and Chinese. Every cue that genesis knows is here.
import { createHash } from "node:crypto";
import { STATUS_CODES } from "node:http";
import type { Capability, Refusal, Rule } from "../world.ts";

export const RULE_LENGTH = { least: 12, most: 400 };

const RULE_CUES: [Rule["kind"], RegExp][] = [
  [
    "must_not",
    /\b(?:(?:must|shall|may|can) ?not|mustn['’]t|can['’]t|never|not (?:allowed|permitted)|no one|nobody)\b|不得|禁止|严禁|不能|不允许|不可(?!用)|无法|不准/i,
  ],
  ["refuses", /\b(?:refus|reject|forbid)\w*|\bden(?:y|ies|ied)\b|拒绝|驳回|拦截/i],
  [
    "must",
    /\b(?:must|shall|ha(?:s|ve) to|needs?|requires?|required|always|only|at (?:most|least))\b|必须|必填|务必|须|(?<![不无])需要|只有|只能|仅限|最多|至少|应当/i,
  ],
  ["should", /\b(?:should|ought to|recommended)\b|应该|建议|(?<![响对相反适供])应(?![用答])/i],
];

const CREDENTIAL = String.raw`(?:token|credentials?|api key|authori[sz]ation|session)`;

/** In order: the first that matches and allows the status is the occasion. */
export const OCCASION_CUES: [Refusal["when"], RegExp, number[]][] = [
  [
    "anonymous",
    new RegExp(
      String.raw`\b(?:without|no|missing|needs?|requires?|lacks?)\b[^.]{0,30}${CREDENTIAL}|${CREDENTIAL}[^.]{0,20}\b(?:missing|absent|required)|anonymous|unauthenticated|not (?:signed|logged|authenticated)|(?:requires?|needs?) authentication|未登录|匿名|未认证|(?:未携带|未带|不带|没有|缺少|需要)[^，。]{0,8}(?:令牌|token|凭证|登录)`,
      "i",
    ),
    [401, 403],
  ],
  [
    "other",
    /\b(?:an)?other (?:user|account|member|person|people|customer|reader|tenant)|\b(?:some|any)(?:one|body) else|\bnon-?owner|\bonly (?:its|the|their) (?:owner|author|creator)|他人|别人|其他(?:用户|人|成员)|非(?:本人|作者|所有者|创建者)|只有(?:作者|本人|所有者|创建者)/i,
    [403, 404],
  ],
  [
    "missing",
    /\bunknown\b|not exist|n['’]t exist|non-?existent|not found|no such|不存在|找不到|未找到|未知/i,
    [404],
  ],
  [
    "duplicate",
    /\bduplicate|\balready\b|\btwice\b|\btaken\b|\bunique\b|重复|已存在|已被|唯一/i,
    [400, 409, 422],
  ],
  [
    "too-long",
    /(?:than|over|most|exceed\w*|up to|max\w*|超过|最多|最长|大于)[^.。]{0,40}(?:char|字)/i,
    [400, 413, 422],
  ],
  ["empty", /\b(?:empty|blank)\b|为空|空白|空的/i, [400, 422]],
  ["without", /\b(?:without|missing|required|omit\w*|no)\b|缺少|缺失|必填|没有|未提供|不带/i, [400, 422]],
];

export const METHOD_CUES: [string[], RegExp][] = [
  [["GET"], /\b(?:read|see|view|fetch|open)\w*|查看|读取/i],
  [["PUT", "PATCH"], /\b(?:edit|chang|updat|modif|renam)\w*|修改|编辑|更新/i],
  [["DELETE"], /\b(?:delet|remov)\w*|删除/i],
];

export const CUES = {
  everyRoute:
    /\b(?:every|all|any|each)\b[^.]{0,20}\b(?:route|endpoint|request|call|operation)|(?:所有|任何|每个|全部|其余|其他)[^，。]{0,6}(?:接口|请求|路由)/i,
  exception: /\b(?:except|but|other than|apart from)\b|除/i,
  isPublic:
    /\banyone (?:can|may)\b|\bis public\b|\b(?:no|without) (?:token|authentication|sign-?in|login) (?:is )?(?:needed|required)|\bneeds? no (?:token|auth)|authentication optional|(?:无需|不需要)(?:登录|认证|令牌|鉴权)|任何人|公开接口/i,
  isProtected:
    /(?:requires?|needs?) (?:a |an )?(?:authenticat|auth\b|token|login|sign)|auth(?:entication)? required|需要?(?:登录|认证|鉴权|令牌)/i,
  /** Tried against the text before an example. The one that comes last decides. */
  exampleRole:
    /(?<response>(?:\b(?:respon\w+|returns?|answers?|repl(?:y|ies)|gives?|result)\b|HTTP\/[\d.]+ |[-=]>|→|返回|响应)(?: body|参数)?)|(?<request>\b(?:request|body|sends?|takes?|accepts?|payload)\b|请求|参数|提交|传入)/gi,
  failure: /\berrors?\b|错误|失败/i,
  unsettled: /\b(?:TBD|TBC|TODO)\b|to be (?:decided|determined)|待定|待确认|待补充/,
  genericHeading:
    /^(?:overview|introduction|summary|background|(?:non-)?goals?|scope|(?:(?:non-)?functional )?requirements?|features?|(?:rest |http )?apis?(?: reference)?|endpoints?|routes?|(?:business )?rules|(?:example )?(?:request|response)s?(?: (?:body|example|headers))?|(?:query |path )?parameters|examples?|errors?|usage|details|description|user stories|acceptance criteria|constraints|limits|appendix|open questions|概述|简介|背景|目标|范围|(?:非?功能)?需求|功能|(?:api ?)?接口(?:列表|说明|定义|设计)?|(?:业务)?规则|(?:请求|响应|返回)(?:参数|示例|体|结果)?|参数|示例|错误码?|说明|用户故事|验收标准|约束|附录)$/i,
};

const ACTOR =
  /(?:^|["“*] ?)As an? ([\p{L} -]{2,40}?)(?:,| I\b)|作为(?:一[名个位])?\s*([\p{L}\p{N} ]{1,20}?)\s*(?:[，,]|我)/giu;
const CONSTANT =
  /\b([A-Z][A-Z\d_]{2,})`?\s*[=＝]\s*`?("[^"\n]*"|\d{1,3}(?:,\d{3})+|[^\s`,;，。；]*[^\s`,.;，。；])/g;
const STATUS =
  /(?<![\w./=-]|\d,|(?:than|most|least|to|over|within|under|exceeds?|[=＝]|超过|最多|至少|大于|最长) ?)[2-5]\d\d(?![\w%]|[.,]\d| ?(?:char|byte|[kKM]i?B|ms|milli|second|minute|item|request|row|result|[个字条次毫秒元]))/g;

export function kindOf(sentence: string): Rule["kind"] | undefined {
  const cued = RULE_CUES.find(([, cue]) => cue.test(sentence))?.[0];
  return cued !== "must_not" && statusesIn(sentence).some(isRefusing) ? "refuses" : cued;
}

/** A Chinese character says about as much as two letters. */
export function isLongEnough(sentence: string): boolean {
  return sentence.length + (sentence.match(/\p{Script=Han}/gu)?.length ?? 0) >= RULE_LENGTH.least;
}

export function ruleId(surface: string, text: string): string {
  return `r-${createHash("sha1").update(`${surface}\n${text}`).digest("hex").slice(0, 8)}`;
}

export function isRefusing(status: number): boolean {
  return status >= 400 && status < 500;
}

export function statusesIn(text: string): number[] {
  return [...new Set(text.match(STATUS))].filter((code) => code in STATUS_CODES).map(Number);
}

export function accessIn(text: string): Capability["access"] {
  if (CUES.isPublic.test(text)) return "public";
  return CUES.isProtected.test(text) ? "protected" : undefined;
}

export function actorsIn(text: string): string[] {
  return [...text.matchAll(ACTOR)]
    .map(([, english, chinese]) => english ?? chinese ?? "")
    .filter((name) => !/^(?:result|rule|consequence|example)$/i.test(name));
}

export function constantsIn(text: string): { name: string; value: string }[] {
  return [...text.matchAll(CONSTANT)].map(([, name = "", value = ""]) => ({ name, value }));
}

/** How a request is to carry its credential. */
export function credentialIn(text: string): { header: string; prefix: string } | undefined {
  const scheme =
    /Authorization`?\s*[:：]\s*`?(Bearer|Basic|Token)\b|\b(Bearer|Token) (?:xxx|<\w+>)|\bbearer ?(?:token|令牌)/i.exec(
      text,
    );
  if (scheme) return { header: "Authorization", prefix: `${scheme[1] ?? scheme[2] ?? "Bearer"} ` };
  const header = /\bX-[\w-]*(?:Api-?Key|(?:Auth|Access)-Token)\b/i.exec(text)?.[0];
  return header ? { header, prefix: "" } : undefined;
}
