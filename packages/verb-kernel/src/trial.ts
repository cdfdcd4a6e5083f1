// A process of its own, since a wrong binary may crash whatever loads it.
import { disagreements, loadKernel, nativeKernel } from "@bundlebox/kernel";

try {
  const differing = await disagreements(nativeKernel(process.argv[2]), await loadKernel("portable"));
  if (differing.length > 0)
    throw new Error(`it disagrees with the portable kernel on ${differing.join(", ")}`);
} catch (error) {
  process.stderr.write((error as Error).message);
  process.exitCode = 1;
}
