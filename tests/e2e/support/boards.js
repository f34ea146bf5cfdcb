/** Classic 5×5 with the cells 201 to 225, so that its diagonal clears it. */
export const X = `#/crossout/set?clues=none&bounds=150-250&cells=${Array.from({ length: 25 }, (_, i) => 201 + i)}`;

/** M at 7 and 9, A at 5 and 8, U at 1 and 6. */
export const P = '#/match/set?letters=MAU&at=9,5,6,7,8,1';

/** The guesses that clear X, for 125 points. */
export const X_DIAGONAL = [201, 207, 213, 219, 225];

/** The picks that solve P in three turns. */
export const P_PAIRS = [7, 9, 5, 8, 1, 6];

/** A 4×4 board whose chances were computed by a program that shares no code with ours. */
export function reference(clues) {
  const cells = [152, 231, 187, 244, 205, 168, 219, 143, 176, 258, 199, 212, 238, 161, 224, 187];
  return `#/crossout/set?clues=${clues}&bounds=140-260&cells=${cells}`;
}

/** The daily boards of one day, as tests/rules/golden.rs pins them. */
export const DAILY = {
  date: '2026-12-25',
  noon: '2026-12-25T12:00:00Z',
  cells: [150, 253, 202, 194, 195, 157, 206, 232, 205, 150, 156, 162, 236, 217, 207, 234],
  /** The guesses that clear it, for 120 points. */
  hits: [253, 195, 156, 234],
  country: 'Burkina Faso',
  /** The picks that solve it in three turns. */
  pairs: [1, 8, 5, 9, 6, 7],
};
