import { termsOf } from "@bundlebox/kernel";

const GRAMMAR = `a about also am an and are as at be because been but by can could do does doesn don for from had has have
  here how however if in into is isn it its just like me my no not of on or our please seems should so some than thanks
  that the their then there these they think this those to us ve very was we were what when where which while who why
  will with would you your`;

/** The language of reports and requests. Code seldom uses it, so its rarity there would make it look telling. */
const REPORTING = `able actual actually add additional again allow already always another anything appear around believe
  below better behavior behaviour both break broken bug case cause change clear com consider correct correctly crash
  currently describe description did didn different done due easy else error even example expect expected fail failure
  feature fine fix follow following get give github go good got guess happen happy hello help hi hope idea im improve
  incorrect incorrectly instead issue know last latest let ll look make many maybe mean might minimal modified more most
  much need new nice note notice now one only other output outcome perhaps possible pr probably problem produce properly
  propose pull question quite rather really reason recent regression related report reproduce reproduction result right
  same say see seem show similar simple since solution something step still such suggest summary support sure take thing
  though ticket traceback tried try two understand unexpected use used using version want way well whether without work
  workaround wrong yes`;

const WEIGHTS = new Map([
  ...termsOf(REPORTING).map((term) => [term, 0.25] as const),
  ...termsOf(GRAMMAR).map((term) => [term, 0] as const),
]);

/** How much a term can say about where work is, before any repository is looked at. */
export function worthOf(term: string): number {
  return WEIGHTS.get(term) ?? 1;
}
