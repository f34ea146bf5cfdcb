/** Classic 5×5 with the cells 201 to 225, so that its diagonal clears it. */
export const X = `#/crossout/set?clues=none&bounds=150-250&cells=${Array.from({ length: 25 }, (_, i) => 201 + i)}`;

/** M at 7 and 9, A at 5 and 8, U at 1 and 6. */
export const P = '#/match/set?letters=MAU&at=9,5,6,7,8,1';
