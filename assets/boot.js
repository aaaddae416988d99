// Starts the game, and shows #fatal if it can't start, takes too long to come, or has panicked.
// It can't rely on WebAssembly, so it has its own words.
{
  const PROGRAM = "./program/snake.js";
  const PATIENCE_MS = 30_000;

  const WORDS = {
    en: {
      loading: "Loading…",
      fault: "Snake could not run. Reload the page, and check that this browser allows WebAssembly.",
      slow: "Snake is taking long to load. Keep waiting, or reload the page.",
      reload: "Reload",
    },
    "zh-Hans": {
      loading: "加载中…",
      fault: "贪吃蛇无法运行。请重新加载页面，并确认浏览器已启用 WebAssembly。",
      slow: "贪吃蛇加载时间较长。请继续等待，或重新加载页面。",
      reload: "重新加载",
    },
    "zh-Hant": {
      loading: "載入中…",
      fault: "貪食蛇無法執行。請重新載入頁面，並確認瀏覽器已啟用 WebAssembly。",
      slow: "貪食蛇載入時間較長。請繼續等待，或重新載入頁面。",
      reload: "重新載入",
    },
    ko: {
      loading: "불러오는 중…",
      fault: "스네이크를 실행할 수 없습니다. 페이지를 새로 고치고 브라우저에서 WebAssembly가 허용되는지 확인하세요.",
      slow: "스네이크를 불러오는 데 시간이 오래 걸립니다. 계속 기다리거나 페이지를 새로 고치세요.",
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

  const show = (/** @type {"fault" | "slow"} */ message) => {
    find("#fatal p").textContent = WORDS[language][message];
    reload.textContent = WORDS[language].reload;
    fatal.hidden = false;
  };

  let hasFailed = false;
  const showFault = () => {
    hasFailed = loading.hidden = true;
    // An open modal dialog would make the button inert.
    document.querySelectorAll("dialog").forEach((dialog) => dialog.remove());
    show("fault");
    reload.focus();
  };

  const start = async () => {
    // A download that has stalled may never fail.
    const patience = setTimeout(show, PATIENCE_MS, "slow");
    try {
      const program = await import(PROGRAM);
      const wasm = await program.default();
      fatal.hidden = !hasFailed;
      dispatchEvent(new CustomEvent("snake:started", { detail: { wasm } }));
    } catch (error) {
      console.error(error);
      showFault();
    }
    clearTimeout(patience);
  };

  reload.addEventListener("click", () => location.reload());
  addEventListener("snake:fatal", showFault);
  // The next state comes when the whole page has been read, waiting.js included.
  document.addEventListener("readystatechange", start, { once: true });

  loading.lang = fatal.lang = language;
  // waiting.js says this, if it can tell that the language is the player's.
  loading.dataset.words = WORDS[language].loading;
  find("#no-script").remove();
}
