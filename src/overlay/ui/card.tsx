import type { Answer, Card } from "../../core/scene.ts";
import { answerWords } from "../wording.ts";
import { Callout } from "./callout.tsx";
import { Icon, Mark } from "./icons.tsx";
import { Text } from "./text.tsx";

const headings: Record<Card["kind"], string> = {
  allow: "Sayso asks for your screen",
  app: "Sayso asks for an app",
  action: "Sayso asks before it acts",
  paused: "Sayso is paused",
};

function highlighted({ kind, warning, buttons }: Card): Answer | undefined {
  return kind === "app" || warning !== undefined ? "deny" : buttons[0];
}

/** The buttons look faint until the card has been `painted` for as long as the engine ignores presses. */
export function CardView({ card, painted }: { card: Card; painted: boolean }) {
  const { id, kind, text, details, quote, warning, hint } = card;
  return (
    <main class={`sheet card ${warning === undefined ? "" : "sensitive"}`} aria-labelledby="question">
      <header>
        <Mark status={kind === "paused" ? "paused" : "asleep"} />
        {headings[kind]}
      </header>
      {warning !== undefined && (
        <Callout tone="bad" heading="Take care">
          {warning}
        </Callout>
      )}
      <div class="scroll">
        <h1 id="question">
          <Text>{text}</Text>
        </h1>
        {quote !== undefined && (
          <blockquote>
            <Text>{quote}</Text>
          </blockquote>
        )}
        {details.length > 0 && (
          <ul class={details.length === 1 ? "single" : ""}>
            {details.map((detail) => (
              <li key={detail}>
                <Text>{detail}</Text>
              </li>
            ))}
          </ul>
        )}
      </div>
      <div class={`answers ${painted ? "arming" : ""}`}>
        {card.buttons.map((answer) => (
          <button
            key={answer}
            id={answer}
            type="button"
            class={answer === highlighted(card) ? "primary" : ""}
            onClick={() => sayso.send({ type: "card-clicked", id, answer })}
          >
            {answerWords[answer]}
          </button>
        ))}
      </div>
      <footer class={hint ? "hint" : ""}>
        <Icon name={hint ? "info" : "mouse"} />
        <span role="status">
          {hint ? <Text>{hint}</Text> : "Only a click of your own mouse says yes. You can always say “stop”."}
        </span>
      </footer>
    </main>
  );
}
