import type { Rect } from "../../core/geometry.ts";
import type { Marks } from "../screen/marks.ts";

const px = (length: number) => `${length}px`;
const at = ({ x, y, width, height }: Rect) => ({ left: px(x), top: px(y), width: px(width), height: px(height) });

export const MarksView = ({ marks }: { marks: Marks }) => (
  <main>
    {marks.lines.map((line, index) => (
      <div key={index} class={`grid-line ${Math.min(line.width, line.height) === 1 ? "fine" : ""}`} style={at(line)} />
    ))}
    {marks.tags.map(({ number, box }) => (
      <div key={number} class="tag" style={{ ...at(box), fontSize: px(Math.round(box.height / 2 + 3)) }}>
        {number}
      </div>
    ))}
  </main>
);
