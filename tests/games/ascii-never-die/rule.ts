/** Rules in short: `rule('undo', 'hp-below', 40)`, `every(7, 'firewall')`. */
export const rule = (skill, when = 'always', percent = 0) => ({ skill, when, percent });
export const every = (round, skill) => ({ ...rule(skill, 'every-round'), round });
