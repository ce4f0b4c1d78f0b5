(
  /**
   * Puts files into a file input, as its chooser would.
   * @this {HTMLInputElement}
   * @param {{name: string, type: string, base64: string}[]} files
   */
  function (...files) {
    const chosen = new DataTransfer();
    for (const { name, type, base64 } of files) {
      const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
      chosen.items.add(new File([bytes], name, { type }));
    }
    this.files = chosen.files;
    this.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
    this.dispatchEvent(new Event('change', { bubbles: true }));
  }
);
