// Only whoever regenerates the data installs the generators' packages, so those are taken on trust.

declare module '*';
