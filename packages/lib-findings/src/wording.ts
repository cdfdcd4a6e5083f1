import type { Finding, ScanResult, View } from "@bundlebox/core";

export function placeOf({ path, line }: Finding): string {
  return path === "." ? path : `${path}:${line}`;
}

export function renderDetectorError({ detector, message }: ScanResult["errors"][number], view: View): string {
  return `${view.bad(`${detector} failed,`)} so its findings are unknown: ${message}`;
}
