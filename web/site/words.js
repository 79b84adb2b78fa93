// What the page says while the app itself can't, in each of the app's languages.

const WORDS = {
    "en": {
        loading: "Loading",
        noWebAssembly: "Roundel needs WebAssembly with SIMD, which this browser lacks or has turned off. Try a newer browser.",
        noWebGl: "Roundel draws with WebGL 2, which this browser lacks or has turned off.",
        notLoaded: "Roundel could not be loaded. Check your connection.",
        crashed: "Roundel has stopped because of an error. Your games up to the last move are stored.",
        reload: "Reload",
    },
    "de": {
        loading: "Wird geladen",
        noWebAssembly: "Roundel braucht WebAssembly mit SIMD. Das fehlt diesem Browser oder ist ausgeschaltet. Versuche einen neueren Browser.",
        noWebGl: "Roundel zeichnet mit WebGL 2. Das fehlt diesem Browser oder ist ausgeschaltet.",
        notLoaded: "Roundel konnte nicht geladen werden. Prüfe deine Verbindung.",
        crashed: "Roundel wurde wegen eines Fehlers beendet. Deine Partien sind bis zum letzten Zug gespeichert.",
        reload: "Neu laden",
    },
    "es": {
        loading: "Cargando",
        noWebAssembly: "Roundel necesita WebAssembly con SIMD, que este navegador no tiene o ha desactivado. Prueba con un navegador más reciente.",
        noWebGl: "Roundel dibuja con WebGL 2, que este navegador no tiene o ha desactivado.",
        notLoaded: "No se pudo cargar Roundel. Comprueba tu conexión.",
        crashed: "Roundel se detuvo por un error. Tus partidas están guardadas hasta la última jugada.",
        reload: "Recargar",
    },
    "fr": {
        loading: "Chargement",
        noWebAssembly: "Roundel a besoin de WebAssembly avec SIMD, absent ou désactivé dans ce navigateur. Essayez un navigateur plus récent.",
        noWebGl: "Roundel dessine avec WebGL 2, absent ou désactivé dans ce navigateur.",
        notLoaded: "Roundel n’a pas pu être chargé. Vérifiez votre connexion.",
        crashed: "Roundel s’est arrêté à cause d’une erreur. Vos parties sont enregistrées jusqu’au dernier coup.",
        reload: "Recharger",
    },
    "pt-BR": {
        loading: "Carregando",
        noWebAssembly: "O Roundel precisa de WebAssembly com SIMD, que este navegador não tem ou desativou. Tente um navegador mais recente.",
        noWebGl: "O Roundel desenha com WebGL 2, que este navegador não tem ou desativou.",
        notLoaded: "Não foi possível carregar o Roundel. Verifique sua conexão.",
        crashed: "O Roundel parou por causa de um erro. Suas partidas estão salvas até a última jogada.",
        reload: "Recarregar",
    },
    "ru": {
        loading: "Загрузка",
        noWebAssembly: "Для Roundel нужен WebAssembly с SIMD, а в этом браузере его нет или он отключён. Попробуйте более новый браузер.",
        noWebGl: "Roundel рисует с помощью WebGL 2, а в этом браузере его нет или он отключён.",
        notLoaded: "Не удалось загрузить Roundel. Проверьте подключение.",
        crashed: "Работа Roundel прервана из-за ошибки. Ваши партии сохранены до последнего хода.",
        reload: "Перезагрузить",
    },
    "ja": {
        loading: "読み込み中",
        noWebAssembly: "Roundel には SIMD 対応の WebAssembly が必要ですが、このブラウザーでは使えません。新しいブラウザーをお試しください。",
        noWebGl: "Roundel は WebGL 2 で描画しますが、このブラウザーでは使えません。",
        notLoaded: "Roundel を読み込めませんでした。接続を確認してください。",
        crashed: "エラーのため Roundel が停止しました。ゲームは最後の手まで保存されています。",
        reload: "再読み込み",
    },
    "zh-CN": {
        loading: "正在加载",
        noWebAssembly: "Roundel 需要支持 SIMD 的 WebAssembly，但此浏览器不支持或已将其关闭。请使用更新的浏览器。",
        noWebGl: "Roundel 使用 WebGL 2 绘图，但此浏览器不支持或已将其关闭。",
        notLoaded: "无法加载 Roundel。请检查网络连接。",
        crashed: "Roundel 因出错而停止。你的对局已保存到最后一步。",
        reload: "重新加载",
    },
    "zh-TW": {
        loading: "正在載入",
        noWebAssembly: "Roundel 需要支援 SIMD 的 WebAssembly，但此瀏覽器不支援或已將其關閉。請使用較新的瀏覽器。",
        noWebGl: "Roundel 使用 WebGL 2 繪圖，但此瀏覽器不支援或已將其關閉。",
        notLoaded: "無法載入 Roundel。請檢查網路連線。",
        crashed: "Roundel 因發生錯誤而停止。你的對局已儲存到最後一步。",
        reload: "重新載入",
    },
};

/** @typedef {typeof WORDS.en} Words */

/**
 * The words in the first of these languages that has them, or else in English.
 * @param {readonly string[]} preferences
 * @returns {Words}
 */
export function wordsFor(preferences) {
    for (const preference of preferences) {
        for (const [tag, words] of Object.entries(WORDS)) {
            if (writtenLanguage(tag) === writtenLanguage(preference)) {
                return words;
            }
        }
    }
    return WORDS.en;
}

/**
 * A locale's language and script, without its region. It is empty if the tag isn't valid.
 * @param {string} tag
 * @returns {string}
 */
function writtenLanguage(tag) {
    try {
        const { language, script } = new Intl.Locale(tag).maximize();
        return `${language}-${script}`;
    } catch {
        return "";
    }
}
