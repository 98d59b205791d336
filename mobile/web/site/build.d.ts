// What mobile/tools/web-site writes beside the scripts.

/** The bytes of each file that the page downloads by itself. */
export const SIZES: Record<string, number>;
/** Those that a new player needs for the first battle. */
export const FIRST: string[];
/** The `web-` messages of assets/text, by language and then by name. */
export const WORDS: Record<string, Record<string, string>>;
