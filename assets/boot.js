// Shows #fatal when the game can't start or has panicked. It can't rely on WebAssembly, so it has its own words.
{
  const WORDS = {
    en: ["Snake could not run. Reload the page, and check that this browser allows WebAssembly.", "Reload"],
    "zh-Hans": ["贪吃蛇无法运行。请重新加载页面，并确认浏览器已启用 WebAssembly。", "重新加载"],
    "zh-Hant": ["貪食蛇無法執行。請重新載入頁面，並確認瀏覽器已啟用 WebAssembly。", "重新載入"],
    ko: ["스네이크를 실행할 수 없습니다. 페이지를 새로 고치고 브라우저에서 WebAssembly가 허용되는지 확인하세요.", "새로 고침"],
  };

  /** @type {[RegExp, keyof typeof WORDS][]} */
  const LANGUAGES = [
    [/^zh-(hant|tw|hk|mo)\b/i, "zh-Hant"],
    [/^zh\b/i, "zh-Hans"],
    [/^ko\b/i, "ko"],
    [/^en\b/i, "en"],
  ];

  const browserLanguage = () => {
    const served = navigator.languages.flatMap((tag) => LANGUAGES.filter(([pattern]) => pattern.test(tag)));
    return served.length > 0 ? served[0][1] : "en";
  };

  const fatal = /** @type {HTMLElement} */ (document.getElementById("fatal"));
  const [sentence, reload] = /** @type {HTMLElement[]} */ (Array.from(fatal.children));

  const showFatal = () => {
    const language = browserLanguage();
    fatal.lang = language;
    sentence.textContent = WORDS[language][0];
    reload.textContent = WORDS[language][1];
    // An open modal dialog would make the button inert.
    document.querySelectorAll("dialog").forEach((dialog) => dialog.remove());
    fatal.hidden = false;
    reload.focus();
  };

  reload.addEventListener("click", () => location.reload());
  window.addEventListener("snake:fatal", showFatal);

  // A loader that fails is reported as an error, on its own element, or as a rejection, by browser and cause.
  const loading = new AbortController();
  window.addEventListener("error", showFatal, { capture: true, signal: loading.signal });
  window.addEventListener("unhandledrejection", showFatal, { signal: loading.signal });
  window.addEventListener("TrunkApplicationStarted", () => loading.abort());
}
