export { dayOf, parseSince, startOfDay } from "./days.ts";
export { openUsage, type UsageLedger, withUsage } from "./open.ts";
export { type Cost, loadPrices, type Prices } from "./prices.ts";
export type { CountedReply, Filter, Session, Slice, Spending } from "./queries.ts";
export { addSpending, dollars, noSpending, promptTokens, sumSpending, totalTokens } from "./spending.ts";
export type { Reading } from "./update.ts";
