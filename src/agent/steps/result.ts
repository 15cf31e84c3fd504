export type StepResult = Readonly<{
  /** False if the step ran, but the screen does not show what it should. */
  shown: boolean;
  /** Words for the person, where the step is a question. */
  reply?: string;
  /** Something was done as well as said. */
  acted?: true;
}>;

export const carriedOut: StepResult = { shown: true };
export const replying = (reply: string): StepResult => ({ shown: true, reply });
