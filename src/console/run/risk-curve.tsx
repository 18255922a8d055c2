import type { PrefixRisk } from '../api/types';
import { formatPercent } from '../ui/format';
import { Card } from '../ui/layout';
import { escapeInvisible } from '../ui/text';

const WIDTH = 300;
const HEIGHT = 100;

type Point = Pick<PrefixRisk, 'risk' | 'alert_score'>;

export function RiskCurve({ points, latest }: { points: Point[]; latest: PrefixRisk }) {
  const getY = (value: number) => HEIGHT * (1 - Math.min(1, value));
  // A single step is drawn as a horizontal line.
  const plottedPoints = points.length === 1 ? [...points, ...points] : points;
  const formatPoints = (name: keyof Point) =>
    plottedPoints
      .map(
        (point, index) =>
          `${((WIDTH * index) / (plottedPoints.length - 1)).toFixed(1)},${getY(point[name]).toFixed(1)}`,
      )
      .join(' ');
  const threshold = getY(latest.threshold);
  const drivers = latest.drivers.map(({ name }) => name).join(', ');

  return (
    <Card
      title="Risk of task failure"
      actions={
        <span className={`badge ${latest.alert ? 'warning' : 'neutral'}`}>{formatPercent(latest.risk)}</span>
      }
    >
      <svg className="curve" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" role="img">
        <title>{`The risk at each step, now ${formatPercent(latest.risk)}`}</title>
        <line className="danger" x2={WIDTH} y1={threshold} y2={threshold} />
        <polyline className="warning" points={formatPoints('alert_score')} />
        <polyline className="accent" points={formatPoints('risk')} />
      </svg>
      <small className="row legend">
        <span className="accent">Risk</span>
        <span className="warning">Alert score</span>
        <span className="danger">Threshold {latest.threshold.toFixed(2)}</span>
      </small>
      <small>
        Monitor {latest.monitor}, steps 0 to {latest.step}. Failure is not the same as harm.
        {latest.abstained && ' The monitor has seldom seen this state.'}
        {drivers && ` Drivers: ${escapeInvisible(drivers)}.`}
      </small>
    </Card>
  );
}
