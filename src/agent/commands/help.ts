import { ofControlsInView } from "./families/adjusting.ts";
import { ofWordsInField } from "./families/editing.ts";
import { families } from "./table.ts";

/** One example of each family, for "what can I say". */
export function spokenHelp(): string {
  const examples = families.flatMap(({ phrasings }) => phrasings.flatMap((phrasing) => phrasing.examples).slice(0, 1));
  return `You can say: ${examples.map((example) => `“${example}”`).join(", ")}.`;
}

/** The tables of docs/commands.md. */
export function writtenHelp(): string {
  const inView = { name: "only if it is there", phrasings: [...ofControlsInView, ...ofWordsInField] };
  const sections = [...families, inView].map(({ name, phrasings }) => {
    const rows = phrasings
      .filter(({ examples }) => examples.length > 0)
      .map(({ examples, does }) => `| ${examples.join(" · ")} | ${does} |`);
    return [
      `### ${name.replace(/^./, (first) => first.toUpperCase())}`,
      "",
      "| say | what it does |",
      "| --- | --- |",
      ...rows,
    ].join("\n");
  });
  return sections.join("\n\n");
}
