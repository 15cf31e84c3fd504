const segmenter = new Intl.Segmenter("en", { granularity: "sentence" });

/** Nothing is heard until the first piece is made, so it is kept short, and ends at its first comma. */
const longestFirst = 60;
const longest = 200;

/** The pieces in which a text is spoken: its sentences, with long ones split between clauses or else between words. */
export function* sentencesOf(text: string): Iterable<string> {
  let limit = longestFirst;
  for (const { segment } of segmenter.segment(text)) {
    for (let rest = segment.trim(); rest !== "";) {
      const firstClause = limit === longestFirst ? /^.{8,40}?[,;:](?=\s.{15})/s.exec(rest)?.[0].length : undefined;
      const length = firstClause ?? (rest.length <= limit ? rest.length : breakIn(rest.slice(0, limit + 1)));
      const piece = rest.slice(0, length).trim();
      rest = rest.slice(length).trim();
      if (!/[\p{L}\p{N}]/u.test(piece)) continue;
      yield piece;
      limit = longest;
    }
  }
}

function breakIn(text: string): number {
  const places = [/^.{8,}[,;:](?=\s)/s, /^.{20,}(?=\s(and|but|or|so|that|which|because|in|to|with)\s)/s, /^.+(?=\s)/s];
  return places.map((place) => place.exec(text)?.[0].length).find(Boolean) ?? text.length - 1;
}
