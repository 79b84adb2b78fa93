// `tools/assemble.js` writes this module.

/** The size of the packed program. */
export const PROGRAM_BYTES: number;
