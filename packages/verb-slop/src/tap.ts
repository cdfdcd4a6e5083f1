import type { Tap } from "@bundlebox/core";
import { withoutSlop } from "./review.ts";

export default ((text) => withoutSlop(text)) satisfies Tap<"outgoingText">;
