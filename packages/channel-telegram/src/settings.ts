import { type Config, type Host, UserError } from "@bundlebox/core";
import { httpUrl, isLoopback } from "@bundlebox/lib-net";

declare module "@bundlebox/core" {
  interface Config {
    telegram: {
      operators: string[];
      allow_users: string[];
      allow_chats: string[];
      api_root: string;
      debounce_ms: number;
      follow_up_seconds: number;
    };
  }
}

export type Settings = Config["telegram"] & { token: string };

/** The token is no config key: a variable stays out of the repository, and its value is masked on tapes. */
export function readSettings({ env, config: { telegram } }: Host): Settings {
  const token = env.BB_TELEGRAM_TOKEN ?? "";
  if (!/^\d+:[\w-]+$/.test(token))
    throw new UserError(
      token === ""
        ? "BB_TELEGRAM_TOKEN is not set."
        : `BB_TELEGRAM_TOKEN ${/\s/.test(token) ? "has a space or a line end in it" : "is not a bot's token"}.`,
      "Set it to the token that @BotFather gave you: digits, a colon, and the secret.",
    );
  for (const key of ["operators", "allow_users", "allow_chats"] as const) {
    const isGroups = key === "allow_chats";
    const wrong = telegram[key].find((id) => !(isGroups ? /^-[1-9]\d*$/ : /^[1-9]\d*$/).test(id));
    if (wrong !== undefined)
      throw new UserError(
        `telegram.${key} holds ${JSON.stringify(wrong)}, which is not a ${isGroups ? "group's id, a negative" : "user's id, a positive"} number.`,
        "A name can pass to someone else. Leave it out and write to the bot: the gateway prints the id that it ignores.",
      );
  }
  const root = httpUrl(telegram.api_root);
  if (!root || (root.protocol !== "https:" && !isLoopback(root)))
    throw new UserError(
      "telegram.api_root is neither an HTTPS address nor one on this machine.",
      "The token goes there with every request. Set it to one of those.",
    );
  return { ...telegram, token, api_root: `${root.origin}${root.pathname}`.replace(/\/+$/, "") };
}
