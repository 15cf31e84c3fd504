import { useMemo } from "preact/hooks";
import { exposeHidden, type Run } from "./hidden-characters.ts";

const draw = ({ text, hidden }: Run) =>
  hidden ? (
    <>
      <span class="sign">{text}</span>
      {text.startsWith("↵") && <br />}
    </>
  ) : (
    text
  );

/** Text from a person, a screen or a model: nothing in it can hide, or reorder what stands around it. */
export const Text = ({ children }: { children: string }) =>
  useMemo(() => <bdi dir="ltr">{exposeHidden(children).map(draw)}</bdi>, [children]);
