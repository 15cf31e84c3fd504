/** A contender that cannot be installed, or does not do the job, gets a reason in place of figures. */
export async function outcomeOf<Figures extends object>(name: string, measure: () => Promise<Figures>) {
  try {
    return { name, figures: await measure() };
  } catch (error) {
    console.error(error);
    return { name, failure: `no result: ${error.message.split("\n")[0]}` };
  }
}

export const rowOf = ({ name, figures, failure }, cellsOf) => [name, ...(failure ? [failure] : cellsOf(figures))];

/** Gives the results of several runs, after one that only warms up. */
export async function warmRuns<Result>(count: number, run: () => Promise<Result>): Promise<Result[]> {
  const results = [];
  for (let done = 0; done <= count; done++) results.push(await run());
  return results.slice(1);
}

export const timesAsLong = (time: number, saysoTime: number | undefined) =>
  saysoTime ? `${(time / saysoTime).toFixed(1)}×` : "";
