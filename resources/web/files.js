// Files that a pupil saves.

/**
 * @param {string} name
 * @param {Blob} content
 */
function download(name, content) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  window.setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  download(name, new Blob([text], { type: name.endsWith(".csv") ? "text/csv" : "application/json" }));
}

/**
 * @param {string} name
 * @param {string} svg a chart, as the core writes it for a page
 * @param {number} width
 * @param {number} height
 */
export async function savePicture(name, svg, width, height) {
  const chart = /** @type {Element} */ (new DOMParser().parseFromString(svg, "text/html").querySelector("svg"));
  for (const [key, value] of Object.entries({ width, height, "font-family": "Inter, sans-serif" }))
    chart.setAttribute(key, String(value));
  // An image sees none of the page's stylesheets.
  const style = document.createElementNS(chart.namespaceURI, "style");
  style.textContent = [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .map((rule) => rule.cssText)
    .join("");
  chart.prepend(style);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(chart))}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0);
  canvas.toBlob((picture) => picture && download(name, picture));
}
