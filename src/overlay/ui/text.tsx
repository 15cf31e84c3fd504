import { exposeHidden } from "./hidden-characters.ts";

/** Text from a person, a screen or a model: nothing in it can hide, or reorder what stands around it. */
export function Text({ children }: { children: string }) {
  return (
    <bdi dir="ltr">
      {exposeHidden(children).map(({ text, hidden }) =>
        hidden ? (
          <>
            <span class="sign">{text}</span>
            {text === "↵" && <br />}
          </>
        ) : (
          text
        ),
      )}
    </bdi>
  );
}
