import { mark } from "../mark.ts";

const paths = {
  warning: "M12 4 2.5 20h19L12 4ZM12 10v4.5M12 17.3v.01",
  tick: "m5 12.5 4.5 4.5L19 7.5",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM12 11v5.5M12 7.7v.01",
  pause: "M9 6v12M15 6v12",
  stop: "M7 7h10v10H7z",
  mouse: "M12 3a6 6 0 0 0-6 6v6a6 6 0 0 0 12 0V9a6 6 0 0 0-6-6ZM12 7.5v3",
};
export type IconName = keyof typeof paths;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={paths[name]} />
  </svg>
);

/** Its colour and movement follow the `status`. */
export function Mark({ status = "asleep" }: { status?: string }) {
  const middle = mark.size / 2;
  return (
    <svg class={`mark ${status}`} viewBox={`0 0 ${mark.size} ${mark.size}`} aria-hidden="true">
      <circle cx={middle} cy={middle} r={middle} />
      {mark.bars.map(({ x, length }) => (
        <path key={x} d={`M${x} ${middle - length / 2}v${length}`} stroke-width={mark.barWidth} />
      ))}
    </svg>
  );
}
