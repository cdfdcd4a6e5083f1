import path from "node:path";
import type { Collector } from "@bundlebox/core";
import { judgeJunit } from "./junit-xml.ts";
import { judgeReport } from "./report-file.ts";

const MAX_BYTES = 64 * 1024 * 1024;

export default ((request) => {
  const report = path.join(request.scratch, "pytest.xml");
  const command = [...(request.command ?? ["pytest", "-q"]), `--junitxml=${report}`];
  return judgeReport({ ...request, command, options: { report } }, MAX_BYTES, judgeJunit);
}) satisfies Collector;
