// Arithmetic on samples, and how a figure is printed.

/**
 * The smallest sample that at least `share` of the samples do not exceed.
 * @param {number[]} samples
 * @param {number} share
 */
export function quantile(samples, share) {
  if (!samples.length) throw new Error('nothing was measured');
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
}

/** @param {number[]} samples */
export const median = (samples) => quantile(samples, 0.5);

/** @param {number[]} samples */
export const sum = (samples) => samples.reduce((total, sample) => total + sample, 0);

/** @param {number} time */
export const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

/** @param {number} bytes */
export const kB = (bytes) => `${(bytes / 1000).toFixed(0)} kB`;

/** @param {number[]} times */
export const spread = (times) => `${ms(median(times))} (${ms(Math.min(...times))} to ${ms(Math.max(...times))})`;

/**
 * @param {string} label
 * @param {string | number} figure
 * @param {[string, boolean]} [goal] what is wanted, and whether the figure meets it
 */
export function print(label, figure, goal) {
  const verdict = goal ? `  [${goal[0]}: ${goal[1] ? 'met' : 'MISSED'}]` : '';
  console.log(`  ${label.padEnd(40)} ${figure}${verdict}`);
}

/**
 * Prints the ratio of two medians.
 * @param {string} label
 * @param {number[]} ours
 * @param {number[]} theirs
 * @param {number} [most] the greatest that meets the goal, if there is one
 */
export function printRatio(label, ours, theirs, most) {
  const ratio = median(ours) / median(theirs);
  print(label, `${ratio.toFixed(2)} times`, most ? [`at most ${most}`, ratio <= most] : undefined);
}
