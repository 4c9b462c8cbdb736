// The page's own sentences, for when the game cannot speak. The bundler takes them from data/text/CODE/page.json.

/** Until the game has said which language it is in, the link and the browser do. */
export function language() {
  const asked = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];
  const tags = "loading" in document.body.dataset ? asked : [document.documentElement.lang];
  const codes = tags.flatMap((tag) => [tag.toLowerCase(), tag.toLowerCase().split("-")[0]]);
  return codes.find((code) => Object.hasOwn(PAGE_TEXTS, code)) ?? "en";
}

/** @param {string} key */
export const say = (key) => PAGE_TEXTS[language()][key] ?? PAGE_TEXTS.en[key];
