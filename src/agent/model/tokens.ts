/** A little more than the usual tokenizers count. Servers offer no common way to ask. */
export const tokensIn = (text: string): number =>
  text.match(/[A-Z]?[a-z]{1,7}|[A-Z]{1,3}|\d|[!-/:-@[-`{-~]{1,3}|[^ ]/g)?.length ?? 0;
