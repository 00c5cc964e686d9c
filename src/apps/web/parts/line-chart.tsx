const WIDTH = 320;
const HEIGHT = 96;
const [LEFT, MARGIN] = [30, 9];

/** Values from 0 to 1, in order. Flagged points are squares, and the marked one has a line through it. */
export function LineChart({
  label,
  values,
  marked,
  flagged,
}: {
  label: string;
  values: number[];
  marked?: number;
  flagged?: boolean[];
}) {
  const yOf = (value: number) => HEIGHT - MARGIN - value * (HEIGHT - 2 * MARGIN);
  const points = values.map((value, index) => ({
    index,
    x: LEFT + (WIDTH - LEFT - MARGIN) * (values.length > 1 ? index / (values.length - 1) : 0.5),
    y: yOf(value),
  }));
  const line = points.map(({ x, y }) => `${x},${y}`).join(' ');
  const mark = points[marked ?? -1];
  return (
    <figure className="chart">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`Out of 100: ${values.map((value) => Math.round(value * 100)).join(', ')}`}
      >
        {[0, 0.5, 1].map((value) => (
          <g key={value}>
            <path className="rule" d={`M${LEFT} ${yOf(value)}H${WIDTH - MARGIN}`} />
            <text x={LEFT - 9} y={yOf(value) + 3}>
              {value * 100}
            </text>
          </g>
        ))}
        <polygon points={`${points[0]?.x},${yOf(0)} ${line} ${points.at(-1)?.x},${yOf(0)}`} />
        {mark && <path className="marked" d={`M${mark.x} 0V${HEIGHT}`} />}
        <polyline points={line} />
        {points.map(({ index, x, y }) =>
          flagged?.[index] ? (
            <rect key={index} x={x - 4} y={y - 4} width="8" height="8" />
          ) : (
            <circle key={index} cx={x} cy={y} r="3" />
          ),
        )}
      </svg>
      <figcaption>{label}</figcaption>
    </figure>
  );
}
