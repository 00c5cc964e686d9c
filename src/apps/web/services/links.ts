/** Whether the app is served to this computer alone, so that no friend could open its links. */
export const isLoopback = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

export const linkTo = (fragment: string) => `${location.origin}${location.pathname}#${fragment}`;

/** How a friend can play a puzzle: its link, or on loopback its ID. */
export const invitationTo = (id: string) => (isLoopback ? id : linkTo(`p=${id}`));

export function download(name: string, content: Blob): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
