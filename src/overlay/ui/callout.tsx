import { Icon } from "./icons.tsx";
import { Text } from "./text.tsx";

const icons = { good: "tick", plain: "info", bad: "warning" } as const;

/** Each tone has an icon of its own, so that colour is never the only sign. */
export const Callout = ({
  tone,
  heading,
  children,
}: {
  tone: keyof typeof icons;
  heading?: string;
  children: string;
}) => (
  <p class={`callout ${tone}`}>
    <Icon name={icons[tone]} />
    <span>
      {heading && <strong>{heading}</strong>}
      {children.split("\n").map((line, index) => (
        <span key={index} class="line">
          <Text>{line}</Text>
        </span>
      ))}
    </span>
  </p>
);
