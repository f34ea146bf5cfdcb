// The land of Natural Earth's 1:50m map, with no borders, as the `d` of one SVG path.
// A unit is a tenth of a degree: x runs east from Greenwich, and y south from the equator.

import { geoEquirectangular, geoPath } from 'd3-geo';
import { createRequire } from 'node:module';
import simplify from 'simplify-js';
import { feature } from 'topojson-client';

/** @typedef {{ x: number, y: number }} Point */

const atlas = createRequire(import.meta.url)('world-atlas/land-50m.json');

/** How far a coast may stray, in units. */
const TOLERANCE = 1.5;

/** @returns {Point[][]} every coast, cut at the date line */
function coasts() {
  const projection = geoEquirectangular().scale(1800 / Math.PI).translate([0, 0]).precision(0);
  const rings = [];
  const pen = {
    moveTo: (x, y) => rings.push([{ x, y }]),
    lineTo: (x, y) => rings.at(-1).push({ x, y }),
    closePath: () => rings.at(-1).push(rings.at(-1)[0]),
  };
  geoPath(projection, pen)(feature(atlas, atlas.objects.land));
  return rings;
}

/**
 * A coast in whole steps, which compress well. An islet shrinks to a point, which is still drawn.
 * @param {Point[]} coast
 * @returns {string}
 */
function outline(coast) {
  const corners = simplify(coast, TOLERANCE, true).slice(0, -1);
  const [start, ...rest] = corners.map(({ x, y }) => [Math.round(x), Math.round(y)]);
  const steps = rest.map(([x, y], at) => {
    const [fromX, fromY] = rest[at - 1] ?? start;
    return `${x - fromX} ${y - fromY}`;
  });
  return `M${start.join(' ')}l${steps.join(' ') || '0 0'}z`.replaceAll(' -', '-');
}

/** @returns {string} */
export function land() {
  return coasts().map(outline).join('');
}
