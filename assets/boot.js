// Shows #fatal when the game can't start or has panicked.
// It can't rely on WebAssembly, so it has its own words.
{
  const WORDS = {
    en: {
      loading: "Loading…",
      fault: "Snake could not run. Reload the page, and check that this browser allows WebAssembly.",
      reload: "Reload",
    },
    "zh-Hans": {
      loading: "加载中…",
      fault: "贪吃蛇无法运行。请重新加载页面，并确认浏览器已启用 WebAssembly。",
      reload: "重新加载",
    },
    "zh-Hant": {
      loading: "載入中…",
      fault: "貪食蛇無法執行。請重新載入頁面，並確認瀏覽器已啟用 WebAssembly。",
      reload: "重新載入",
    },
    ko: {
      loading: "불러오는 중…",
      fault: "스네이크를 실행할 수 없습니다. 페이지를 새로 고치고 브라우저에서 WebAssembly가 허용되는지 확인하세요.",
      reload: "새로 고침",
    },
  };

  /** @type {[RegExp, keyof typeof WORDS][]} */
  const LANGUAGES = [
    [/^zh-(hant|tw|hk|mo)\b/i, "zh-Hant"],
    [/^zh\b/i, "zh-Hans"],
    [/^ko\b/i, "ko"],
    [/^en\b/i, "en"],
  ];

  const served = navigator.languages.flatMap((tag) => LANGUAGES.filter(([pattern]) => pattern.test(tag)));
  const language = served.length > 0 ? served[0][1] : "en";
  const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  const [loading, fatal, reload] = ["#loading", "#fatal", "#fatal button"].map(find);

  const showFatal = () => {
    find("#fatal p").textContent = WORDS[language].fault;
    reload.textContent = WORDS[language].reload;
    // An open modal dialog would make the button inert.
    document.querySelectorAll("dialog").forEach((dialog) => dialog.remove());
    loading.hidden = true;
    fatal.hidden = false;
    reload.focus();
  };

  reload.addEventListener("click", () => location.reload());
  window.addEventListener("snake:fatal", showFatal);

  // The loader's failure is an error on its own element, or an error or a rejection that names one of our files.
  // Any other may be someone else's, such as a script that the host has added.
  const OUR_FILES = /\bsnake-\w+\.(js|wasm)\b|WebAssembly/;
  const showIfOurs = (/** @type {unknown[]} */ ...clues) => loading.isConnected && OUR_FILES.test(clues.join()) && showFatal();
  const onError = (/** @type {ErrorEvent} */ { target, filename, error }) =>
    showIfOurs(target instanceof Element ? target.outerHTML : filename, error, error?.stack);
  window.addEventListener("error", onError, { capture: true });
  window.addEventListener("unhandledrejection", ({ reason }) => showIfOurs(reason, reason?.stack));

  loading.lang = fatal.lang = language;
  // waiting.js says this, if it can tell that the language is the player's.
  loading.dataset.words = WORDS[language].loading;
}
