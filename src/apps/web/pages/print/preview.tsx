import type { Drawing, Mark } from '../../../../print/drawing.ts';
import { placed } from '../../parts/markup.ts';

function Drawn({ mark }: { mark: Mark }) {
  if ('text' in mark) {
    return (
      <text
        x={mark.x}
        y={mark.y}
        fontSize={mark.size}
        fontWeight={mark.bold ? 700 : 400}
        fill={mark.reversed ? 'white' : 'black'}
      >
        {mark.text}
      </text>
    );
  }
  const { x, y, width, height, radius = 0, line = 0.7, solid } = mark;
  // A rectangle with no height is not drawn at all.
  return (
    <rect
      x={x}
      y={y}
      width={width}
      height={height || 0.01}
      rx={Math.min(radius, width / 2, height / 2)}
      stroke="black"
      strokeWidth={line}
      fill={solid ? 'black' : 'none'}
    />
  );
}

/** The same marks as the PDF has, since phones cannot show a PDF inside a page. */
export function Preview({ drawing: { width, height, pages } }: { drawing: Drawing }) {
  return placed(pages).map(({ item: marks, place }) => (
    <svg
      key={place}
      className="sheet"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={`Preview of page ${place + 1}`}
    >
      {placed(marks).map(({ item, place: order }) => (
        <Drawn key={order} mark={item} />
      ))}
    </svg>
  ));
}
