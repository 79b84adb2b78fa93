// `tools/assemble.js` writes this module.

/** The name of this version's folder. */
export const VERSION: string;
/** The size of the packed program. */
export const PROGRAM_BYTES: number;
