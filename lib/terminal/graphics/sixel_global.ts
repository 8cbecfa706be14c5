// The sixel library sets this without declaring it, which the strict mode of a bundle forbids.
Object.assign(globalThis, { UPNG: undefined });
