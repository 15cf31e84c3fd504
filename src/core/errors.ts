/** A fault that the person can do something about. Its message says what happened and what to try, in speakable words. */
export class PlainError extends Error {
  override readonly name = "PlainError";
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
