export const P: any = { watch: 4, against: 8, block: 4, water: 8 };
