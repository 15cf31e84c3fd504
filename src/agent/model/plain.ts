/** Words and numbers alone, between spaces, so that "5" is not found in "56", "5.6" or "-5". */
export const plain = (text: string): string =>
  ` ${(
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/(?:(?<![\p{L}\p{N}])-)?\p{N}+(?:[.,]\p{N}+)*|[\p{L}\p{M}]+/gu) ?? []
  ).join(" ")} `;
