/** The one part of Node that steps.mjs uses. */
declare module 'node:process' {
  export const env: Record<string, string | undefined>;
}
