// The page's own sentences, for when the game cannot speak. The bundler takes them from data/text/CODE/page.json.

/** Until the game has said which language it is in, the link and the browser do. */
function language() {
  const asked = new URLSearchParams(location.search).get("lang") ?? navigator.language;
  const tag = (document.body.dataset.screen ? document.documentElement.lang : asked).toLowerCase();
  return [tag, tag.split("-")[0]].find((code) => Object.hasOwn(PAGE_TEXTS, code)) ?? "en";
}

/** @param {string} key */
export const say = (key) => PAGE_TEXTS[language()][key] ?? PAGE_TEXTS.en[key];
