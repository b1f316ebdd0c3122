/** A codicon. It is decoration: words beside it carry the meaning. */
export function Icon({ name }: { name: string }) {
  return <span class={`codicon codicon-${name}`} aria-hidden="true" />;
}

export function Key({ children }: { children: string }) {
  return <kbd>{children}</kbd>;
}
