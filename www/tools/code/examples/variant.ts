// A file in `programs/` is a right program that also holds its "find the bug" variants.
//
// A comment such as `# bug no-copy: boards.append(rows)` gives what the line above it is in that variant. With
// nothing after the colon, the variant lacks that line.

const MARKER = /^(\s*)(?:#|\/\/) bug ([\w-]+):\s*(.*)$/;

/** The right program, or one variant with the lines at which it differs. Undefined if the file has no such variant. */
export function variantOf(file: string, bug?: string): { text: string; edited: number[] } | undefined {
  const lines: string[] = [];
  const edited: number[] = [];
  for (const line of file.split(/\r?\n/)) {
    const [marker, indent, name, instead] = MARKER.exec(line) ?? [];
    if (!marker) lines.push(line);
    else if (name === bug) {
      edited.push(lines.length);
      lines.splice(-1, 1, ...(instead ? [indent + instead] : []));
    }
  }
  return bug && edited.length === 0 ? undefined : { text: lines.join("\n"), edited };
}
