/** The URL, if the text is an HTTP or HTTPS one. */
export function httpUrl(text: string): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url?.protocol === "http:" || url?.protocol === "https:" ? url : undefined;
}

/**
 * Goes by the host as written, with no lookup: a name that leads here now may lead elsewhere on the next request.
 * `URL` has already brought forms such as `127.1` and `[0::1]` to one spelling.
 */
export function isLoopback({ hostname }: URL): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
}
