/** Classic 5×5 with the cells 201 to 225, so that its diagonal clears it. */
export const X = `#/crossout/set?clues=none&bounds=150-250&cells=${Array.from({ length: 25 }, (_, i) => 201 + i)}`;

/** M at 7 and 9, A at 5 and 8, U at 1 and 6. */
export const P = '#/match/set?letters=MAU&at=9,5,6,7,8,1';

/** Burkina Faso as a mystery, laid out as P. */
export const BURKINA_FASO = '#/match/set?letters=BUR&at=9,5,6,7,8,1&mystery=BF';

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

/** A deck's board with Peru at 1 and 6, Japan at 2 and 7, Kenya at 3 and 8, and France at 4 and 9. */
export const deck = (cards) => `#/match/set?deck=${cards}&countries=PE,JP,KE,FR&at=1,2,3,4,6,7,8,9`;

/** The picks that solve it in four turns. */
export const DECK_PAIRS = [1, 6, 2, 7, 3, 8, 4, 9];

/** 4×4 Capitals with the longest names and words. Each card's partner is eight further on. */
export const LONGEST_NAMES = `#/match/set?deck=capitals&countries=VC,CF,LI,BF,MG,TM,BN,CG&at=${Array.from({ length: 16 }, (_, i) => i + 1)}`;
export const LONGEST_NAMES_5X5 = `#/match/set?deck=capitals&countries=VC,CF,LI,BF,MG,TM,BN,CG,AF,HN,MR,DK&at=${Array.from({ length: 24 }, (_, i) => i + 1 + (i >= 12))}`;

/** "Klasse 7b": Arrows with typed guesses, the mystery of Peru with the coach and no timed pause, and Names. */
export const LESSON = {
  link: '#/lesson/rl5wdqfwz5knqmd5gzxwn6f5kqqh2xtmdnfrsvwfhkbr27d2gcwv69d',
  title: 'Klasse 7b',
  hits: [138, 176, 222],
  letters: [2, 3, 4, 9, 6, 7],
  names: [1, 7, 2, 4, 3, 9, 6, 8],
};
