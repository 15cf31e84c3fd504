import { PlainError } from "./errors.ts";

export const maxRequestLength = 100_000;

export function requireWithinLimit(request: string): void {
  if (request.length > maxRequestLength)
    throw new PlainError("That request is too long. The limit is 100,000 characters.");
}
