/** Breaks text between words into lines of at most `width` characters. Only a word longer than a line is split. */
export function wrap(text: string, width: number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    let rest = [...paragraph];
    while (rest.length > width) {
      const space = rest.lastIndexOf(' ', width);
      const end = space > 0 ? space : width;
      lines.push(rest.slice(0, end).join('').trimEnd());
      rest = [...rest.slice(end).join('').trimStart()];
    }
    return [...lines, rest.join('')];
  });
}
