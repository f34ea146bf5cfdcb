// A pin is in the middle of a country's main piece of land, as Natural Earth draws it.
// Each must lie inside the outline that world-countries gives, or by its coast.

import { geoArea, geoAzimuthalEqualArea, geoCentroid, geoContains, geoDistance } from 'd3-geo';
import { createRequire } from 'node:module';
import { readFileSync } from 'node:fs';
import polylabel from 'polylabel';
import { feature } from 'topojson-client';
import { seats } from './capitals.js';
import { isoCode } from './countries.js';
import { PINS } from './settled.js';

/** @typedef {[number, number]} Point longitude and latitude */
/** @typedef {{ type: 'Polygon', coordinates: Point[][] }} Polygon */

const require = createRequire(import.meta.url);
const atlas = require('world-atlas/countries-10m.json');
const naturalEarth = feature(atlas, atlas.objects.countries).features;
const worldCountries = require('world-countries');

const EARTH_RADIUS_KM = 6371;
/** An atoll is narrower than the error in its outline. */
const MOST_KM_OFFSHORE = 5;

/**
 * A shape's pieces of land, without their lakes, and wound as d3 wants them.
 * @param {{ type: string, coordinates: any }} geometry
 * @returns {Polygon[]}
 */
function pieces({ type, coordinates }) {
  return (type === 'Polygon' ? [coordinates] : coordinates).map((rings) => {
    // Natural Earth's Antarctica is a ring around the pole, and then its coast.
    const coast = rings.reduce((most, ring) => (ring.length > most.length ? ring : most));
    const piece = { type: 'Polygon', coordinates: [coast] };
    return geoArea(piece) < 2 * Math.PI ? piece : { ...piece, coordinates: [coast.toReversed()] };
  });
}

/**
 * How far a point is from a piece of land, which is 0 on it.
 * @param {Point} point
 * @param {Polygon} piece
 * @returns {number}
 */
function kilometresOff(point, piece) {
  if (geoContains(piece, point)) return 0;
  const angles = piece.coordinates[0].map((corner) => geoDistance(point, corner));
  return EARTH_RADIUS_KM * angles.reduce((least, angle) => Math.min(least, angle));
}

/**
 * The largest piece of land that is by the seat of government, or else the largest of all.
 * @param {string} code
 * @param {Polygon[]} land
 * @returns {Polygon}
 */
function mainland(code, land) {
  const bySize = land.toSorted((one, other) => geoArea(other) - geoArea(one));
  const seat = seats(code)[0]?.loc.coordinates;
  return bySize.find((piece) => seat && kilometresOff(seat, piece) < 50) ?? bySize[0];
}

/**
 * The centre of a piece of land; or, for a bent one like Croatia, the point farthest inland.
 * @param {Polygon} piece
 * @returns {Point}
 */
function middle(piece) {
  const centre = geoCentroid(piece);
  if (geoContains(piece, centre)) return centre;
  const flat = geoAzimuthalEqualArea().rotate([-centre[0], -centre[1]]).scale(EARTH_RADIUS_KM);
  return flat.invert(polylabel([piece.coordinates[0].map(flat)], 0.1));
}

/**
 * A country's pin, to a hundredth of a degree. Throws if it is not on the country.
 * @param {string} code
 * @returns {Point}
 */
export function pin(code) {
  const { ccn3, cca3, name } = /** @type {any} */ (worldCountries).find((country) => country.cca2 === isoCode(code));
  // Kosovo has no number, and Australia shares its own with two reefs.
  const drawn = naturalEarth
    .filter(({ id, properties }) => (id ? id === ccn3 : properties.name === name.common))
    .flatMap(({ geometry }) => pieces(geometry));
  const exact = PINS[code] ?? middle(mainland(code, drawn));
  const point = /** @type {Point} */ (exact.map((degrees) => Number(degrees.toFixed(2))));

  const path = require.resolve(`world-countries/data/${cca3.toLowerCase()}.geo.json`);
  const { geometry } = JSON.parse(readFileSync(path, 'utf8')).features[0];
  // Only Natural Earth has an outline of Kosovo.
  const outline = code === 'XK' ? drawn : pieces(geometry);
  const off = Math.min(...outline.map((piece) => kilometresOff(point, piece)));
  if (!(off <= MOST_KM_OFFSHORE)) {
    throw new Error(`${code}: ${point} is ${off.toFixed()} km off. Settle it in settled.js.`);
  }
  return point;
}
