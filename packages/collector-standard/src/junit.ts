import type { Collector } from "@bundlebox/core";
import { judgeJunit } from "./junit-xml.ts";
import { judgeReport } from "./report-file.ts";

const MAX_BYTES = 1024 * 1024;

export default ((request) => judgeReport(request, MAX_BYTES, judgeJunit)) satisfies Collector;
