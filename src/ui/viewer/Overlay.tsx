import { memo, type ReactElement } from 'react';
import type { PageWord } from '../../read/types.ts';
import type { Highlight } from './highlights.ts';

const percent = (fraction: number): string => `${100 * fraction}%`;

export function Highlights({ highlights, focus }: { highlights: Highlight[]; focus?: Highlight }): ReactElement[] {
  return highlights.map((highlight, index) => {
    const { text, box, kind, current } = highlight;
    return (
      <mark
        key={index}
        aria-hidden
        data-kind={kind}
        data-text={text}
        data-current={current || undefined}
        data-focus={highlight === focus || undefined}
        style={{ left: percent(box.x), top: percent(box.y), width: percent(box.width), height: percent(box.height) }}
      />
    );
  });
}

interface TextLayerProps {
  words: PageWord[];
  width: number;
  height: number;
}

/** The page's words, unseen and stretched over their pictures, to be selected, copied and read aloud. */
export const TextLayer = memo(function TextLayer({ words, width, height }: TextLayerProps): ReactElement {
  return (
    <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none">
      <text>
        {words.map(({ text, box }, index) => {
          const size = Math.min(box.height * height, 3 * box.width * width);
          return (
            <tspan
              key={index}
              x={box.x * width}
              y={box.y * height + 0.8 * size}
              fontSize={size}
              textLength={box.width * width + 0.25 * size}
              lengthAdjust="spacingAndGlyphs"
            >
              {text && `${text} `}
            </tspan>
          );
        })}
      </text>
    </svg>
  );
});
