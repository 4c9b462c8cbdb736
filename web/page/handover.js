// Hands the player a file: as a download, or to another app.

const PNG = "image/png";

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const canSharePictures = () => navigator.canShare?.({ files: [new File([], "picture.png", { type: PNG })] }) ?? false;

/**
 * @param {string} name
 * @param {ImageData} image It is read before this returns.
 * @param {boolean} toShare
 */
export function handOverPicture(name, image, toShare) {
  const { width, height } = image;
  const sheet = Object.assign(document.createElement("canvas"), { width, height });
  sheet.getContext("2d")?.putImageData(image, 0, 0);
  sheet.toBlob((blob) => blob && (toShare ? share : download)(new File([blob], name, { type: PNG })), PNG);
}

/**
 * A browser refuses to share if the tap was too long ago, and then the player still gets the picture.
 * @param {File} file
 */
function share(file) {
  navigator.share({ files: [file] }).catch((error) => error.name !== "AbortError" && download(file));
}
