/** The crowd's demands, and all else that the hero must go to, own the green of a victor's laurel. */
export const FAVOUR = '#9dff3c';
export const FAVOUR_DEEP = '#2f8f1e';
