export type Row = [word: string, values: number[]];

export const textRows = (rows: Row[]) => rows.map(([word, values]) => `${word} ${values.join(' ')}\n`).join('');
export const header = (rows: Row[]) => `${rows.length} ${rows[0][1].length}\n`;
export const vecFile = (rows: Row[]) => header(rows) + textRows(rows);

/** To three places, as vector files have them. */
export const rounded = (value: number) => Number(value.toFixed(3));
