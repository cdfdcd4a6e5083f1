// A project with files that are large enough for the guards to care about.
const filler = (word: string, count: number) =>
  Array.from(
    { length: count },
    (_, n) =>
      `function ${word}Step${n}(record) {\n  const value = record.${word}Field${n} * ${n + 2};\n  return value + record.offset;\n}\n`,
  ).join("\n");

export const ROUNDING = "  return Math.floor(invoice.total * 100) / 100;";
export const TASK = "roundInvoiceTotal drops a cent when the invoice total ends in a half";

export const BILLING = {
  "package.json": {},
  "src/billing.js": `${filler("ledger", 60)}\nfunction roundInvoiceTotal(invoice) {\n${ROUNDING}\n}\n\n${filler("audit", 60)}`,
  "src/shipping.js": filler("parcel", 50),
  "src/checkout.js": "function checkout(cart) {\n  return roundInvoiceTotal(cart);\n}\n",
};
