/** Pattern sources for the words that say what the next code is, in the languages of the large fairs. */
export const STAND_WORD = String.raw`(?:stands?|booths?|stalls?|messestand|standn(?:umme)?r|emplacement|caseta|posteggio|estande)`;
export const HALL_WORD = String.raw`(?:(?:hall(?:en?|s)?|hala?|salon|pavill?i?on|pavilh[aã]o|pabell[oó]n|padiglione)(?!\p{L})|pad\.)`;
export const CLAUSE_WORD = String.raw`(?:clause|section|article|paragraph|para|ziffer|cl[aá]usula|clausola|§)`;
export const NUMBER_WORD = String.raw`(?:number|nummer|num[eé]ro|no\.?|nr\.?|n[°º]|#)`;

/** A hall's own name, as it follows one of HALL_WORD: `4`, `9.1`, `8A`, `B2`, `C`. */
export const HALL_NAME = String.raw`(?:[a-z]?\d{1,3}(?:\.\d)?[a-z]?|[a-z])(?![\p{L}\p{N}])`;
