/** A test for text that holds `wanted`, whatever its letter case and accents. */
export function searchFor(wanted: string): (text: string) => boolean {
  const part = withoutCaseOrAccents(wanted);
  return (text) => part === "" || withoutCaseOrAccents(text).includes(part);
}

export function withoutCaseOrAccents(text: string): string {
  const lower = text.toLowerCase();
  return /^[\n -~]*$/.test(lower) ? lower : lower.normalize("NFD").replace(/\p{Mark}/gu, "");
}
