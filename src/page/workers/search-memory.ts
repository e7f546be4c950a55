/** What a search for tiles may take. A browser ends a tab that takes too much, without a word. */
export const SEARCH_GIB = 0.5;
