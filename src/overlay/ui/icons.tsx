import { mark } from "../../core/mark.ts";

const paths = {
  warning: "M12 4 2.5 20h19L12 4ZM12 10v4.5M12 17.3v.01",
  tick: "m5 12.5 4.5 4.5L19 7.5",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM12 11v5.5M12 7.7v.01",
  pause: "M9 6v12M15 6v12",
  stop: "M7 7h10v10H7z",
  close: "m6 6 12 12M18 6 6 18",
  microphone: "M12 3a3 3 0 0 0-3 3v5a3 3 0 0 0 6 0V6a3 3 0 0 0-3-3ZM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
  muted:
    "M15 10V6a3 3 0 0 0-5.6-1.5M9 9v2a3 3 0 0 0 4.6 2.5M5.5 11a6.5 6.5 0 0 0 10.6 5M18.5 11v1M12 17.5V21M4 4l16 16",
  chat: "M6 4h12a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2H9l-5 4V6a2 2 0 0 1 2-2Z",
  sliders: "M4 7h9M17 7h3M17 4v6M4 17h3M11 17h9M7 14v6",
  chip: "M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4",
  apps: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  power: "M12 3v8M7 6.5a7.5 7.5 0 1 0 10 0",
  mouse: "M12 3a6 6 0 0 0-6 6v6a6 6 0 0 0 12 0V9a6 6 0 0 0-6-6ZM12 7.5v3",
};
export type IconName = keyof typeof paths;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={paths[name]} />
  </svg>
);

/** Its colour and movement follow the `status`. */
export function Mark({ status = "asleep" }: { status?: string | undefined }) {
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
