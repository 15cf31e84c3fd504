import * as z from "zod";

/** An app that the person allowed "always". */
export const grantSchema = z.strictObject({ id: z.string().min(1), name: z.string() });
export type Grant = Readonly<z.infer<typeof grantSchema>>;

export interface Grants {
  list(): Promise<readonly Grant[]>;
  add(grant: Grant): Promise<void>;
  revoke(id: string): Promise<void>;
}
