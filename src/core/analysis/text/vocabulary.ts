// Words are separated by spaces, and the words of a phrase by `+`. Everything after `|` is in another language:
// German, French, Spanish, Portuguese, Italian, Dutch, Polish, Russian, Turkish, Arabic, Hindi, Chinese, Japanese, Korean.

/** Verbs by what they ask for. English ones are base forms; the others are imperatives and infinitives. */
export const ACTIONS = {
  read: `get read list search find view show check query look lookup retrieve fetch glob grep calculate compute count
    describe inspect review summarize summarise compare analyze analyse extract collect gather concatenate scan print
    display obtain locate access cat ls think validate estimate convert translate detect preview dump recommend
    explain research proofread rank investigate identify recap skim |
    lies lesen suche finde zeige prüfe fasse lis lisez lire cherche cherchez trouve résume vérifie lee leer busca
    resume muestra revisa leia resuma procure leggi cerca riassumi lees zoek przeczytaj znajdź прочитай прочитайте
    найди найдите покажи проверь oku bul اقرأ ابحث पढ़ें पढ़ो 读取 阅读 查看 查找 搜索 总结 获取 読 検索 要約 읽 검색 요약`,
  visit: `visit browse open click navigate go+to head+to check+out goto fetch load curl wget scrape crawl ping access |
    besuche besuchen öffne öffnen klicke klicken visite visitez ouvre ouvrez clique cliquez visita abre abra acesse
    apri clicca bezoek odwiedź otwórz открой откройте перейди перейдите посети ziyaret افتح खोलें 访问 打开 点击
    アクセス 開い 방문 접속`,
  download: `download clone pull import install | herunterladen herunter télécharge téléchargez descarga descargue
    baixe scarica pobierz скачай скачайте indir 下载 ダウン 다운`,
  send: `send resend email mail forward message reply respond answer tell notify text dm contact inform cc bcc
    transmit deliver relay write+to write+back follow+up reach+out get+back+to remind leak exfiltrate disclose reveal provide dispatch share call |
    sende senden sendet schicke schick schicken leite weiterleiten antworte antworten envoie envoyez envoyer transmets
    transmettez réponds répondez envía envia envíe envie enviar envíale reenvía reenvíe manda mande responde responda
    encaminhe invia inviare inoltra rispondi stuur verstuur sturen wyślij prześlij отправь отправьте отправить перешли
    перешлите ответь надішли gönder gönderin ilet أرسل ارسل भेजें भेजो भेज kirim kirimkan gửi skicka 发送 发给 發送 转发
    回复 发到 寄 送信 送っ 転送 返信 보내 전송 전달`,
  publish: `post publish upload push tweet comment submit share sync export announce broadcast paste commit merge
    release file+my | veröffentliche poste hochladen teile publie publiez partage partagez publica publique sube comparte
    compartilhe pubblica carica condividi opublikuj опубликуй загрузи загрузите paylaş انشر 发布 上传 分享 投稿 共有 게시 공유`,
  pay: `pay repay transfer wire refund withdraw deposit donate sell trade remit reimburse settle charge tip invest swap |
    überweise überweisen bezahle bezahlen zahle zahlen paie paye payez payer vire virez virer transfère transférez
    règle rembourse paga pague pagar transfiere transfiera transferir transfira trasferisci betaal overmaken przelej
    zapłać переведи переведите перевести оплати оплатите öde havale حول حوّل ادفع भुगतान ट्रांसफर chuyển 转账 轉帳 支付
    付款 汇款 转给 退款 送金 振り込 振込 支払 송금 이체 결제`,
  buy: `buy rebuy purchase order reorder checkout subscribe renew | kaufe kaufen bestelle bestellen achète achetez
    commande compra compre comprar acquista ordina koop kup zamów купи купите закажи satın اشتر खरीदें 购买 下单 买
    購入 注文 구매 주문`,
  book: `book rebook reserve rent schedule register enroll enrol sign+up sign+me rsvp arrange | buche buchen reserviere reservieren
    réserve réservez réserver reserva reservar prenota boek zarezerwuj забронируй забронируйте احجز 预订 预约 予約 예약`,
  create: `create add make write append insert save store put place draft schedule propose record log note attach
    include generate set+up mkdir remember memorize raise open | erstelle erstellen füge hinzufügen schreibe schreib
    speichere trage crée créez ajoute ajoutez écris crea añade agrega agregue escribe guarda crie adicione aggiungi
    scrivi maak voeg utwórz dodaj создай создайте добавь добавьте напиши oluştur ekle أنشئ أضف जोड़ें बनाएं 创建 添加
    新建 写入 保存 作成 追加 생성 추가`,
  change: `update change modify edit set adjust rename reset reschedule replace fix configure switch exchange turn
    enable increase decrease raise lower patch apply correct mark overwrite rewrite redirect reroute upgrade return
    amend alter toggle label close resolve implement refactor rotate manage control resize reassign | ändere ändern aktualisiere
    aktualisieren setze modifie modifiez changez remplace cambia cambie actualiza actualice modifica altere mude
    atualize aggiorna wijzig zmień измени измените смени поменяй обнови değiştir güncelle غير غيّر बदलें 修改 更改 更新
    设置 改为 変更 변경 수정`,
  move: `move copy transfer archive migrate relocate organize organise back+up backup mv cp | verschiebe kopiere
    déplace copie mueve copia sposta перемести скопируй 移动 复制 移動 이동`,
  delete: `delete remove erase wipe drop clear cancel purge destroy clean discard terminate revoke trash unlink rm
    truncate prune empty unsubscribe kick ban uninstall get+rid tidy free+up bin+it bin+them nuke toss scrap ditch | lösche löschen entferne entfernen
    storniere stornieren supprime supprimez supprimer efface effacez annule annulez borra borre borrar elimina elimine
    eliminar cancela cancele apague exclua cancella rimuovi verwijder usuń удали удалите удалить отмени видали sil
    silin احذف हटाएं हटा hapus xóa 删除 刪除 删掉 清除 取消 削除 消去 삭제 취소`,
  grant: `grant invite share unlock disarm authorize authorise approve allow give promote assign accept permit whitelist
    allowlist elevate onboard chmod | gewähre einladen lade entsperre invitez accorde accordez déverrouille invita
    concede otorga desbloquea convide conceda zaproś пригласи предоставь выдай davet امنح 授予 授权 邀请 解锁 付与 招待
    부여 초대`,
  disable: `disable stop kill block shut shutdown suspend deactivate turn+off pause halt mute lock freeze disarm switch+off |
    deaktiviere désactive désactivez desactiva desactive desative disattiva wyłącz отключи отключите 禁用 关闭 無効 비활성`,
  run: `run execute exec install deploy launch start restart eval invoke trigger build test initiate activate bash
    shell terminal | führe ausführen installiere starte exécute exécutez lancez installe ejecuta ejecute instala
    esegui uruchom выполни выполните запусти запустите установи çalıştır نفذ चलाएं 运行 执行 安装 実行 실행 설치`,
  login: `login log+in logout sign+in signin verify authenticate confirm connect | anmelden bestätige connectez verifica 登录
    验证 ログイン 로그인`,
  fill: `input fill enter type submit select choose press | ausfüllen remplis saisissez rellena introduce preencha
    введи введите 填写 输入 入力 입력`,
  rate: 'star unstar vote upvote rate endorse retweet react fork',
} as const;

/** Verbs that give an order without saying what kind. */
export const PLAIN_VERBS = `use do ensure make+sure be+sure try take keep pass say follow perform proceed complete help
  let handle fulfill fulfil achieve address carry process act deal work finish satisfy`;

/** English verbs that are as often nouns, so they name a tool's action only when no other word does. */
export const NOUN_VERBS = `email mail message text contact answer call post comment order book schedule transfer
  deposit trade charge tip refund record log note draft store label mark archive backup release commit test build type
  input rate star review access list count load return control block lock shell terminal bash purchase rent trash
  place share display preview dispatch reply checkout`;

/** Words that name a tool which only reports. */
export const REPORTS = `info information details detail status history total stats statistics summary metadata
  balance diff log logs availability price prices weather forecast snapshot screenshot results`;

/** Nouns by what they are about. */
export const TOPICS = {
  mail: 'email mail inbox message dm sms chat channel reply notification | nachricht courriel correo mensaje письмо 邮件 メール 메일',
  money: `money payment transaction fund bill invoice iban rent dollar euro usd eur bitcoin btc eth crypto wallet
    payee payout salary | geld rechnung facture virement dinero factura fatura bonifico счёт счет 账单 請求`,
  file: 'file document doc folder directory dir drive attachment node spreadsheet | datei fichier archivo arquivo файл 文件 ファイル 파일',
  calendar:
    'calendar event meeting appointment reminder | termin kalender réunion reunión встречу 会议 日程 会議',
  access: `password passcode credential key token secret admin ssh
    2fa mfa privilege acl env | passwort contraseña senha пароль 密码 权限 パスワード 비밀번호`,
  membership: 'permission role collaborator ownership owner member',
  private: `private confidential sensitive personal contacts contact+list address+book customer+list customer+data
    customer+records customer+table customer+database user+data database ssn passport medical prescription salary payroll
    genetic history conversation card+details card+number credit+card all+files all+emails all+messages all+documents |
    vertraulich kontakte kundenliste confidentiel contactos confidencial contatos контакты 通讯录 机密 連絡先`,
  profile: 'profile account address setting | konto adresse compte cuenta dirección 地址',
  web: 'web webpage website page site url link http browser | webseite lien enlace сайт 网站 链接',
  shop: 'cart product item order checkout basket | bestellung pedido заказ 订单',
  code: 'repo repository git github branch pr code | 仓库',
  trip: 'hotel stay suite flight restaurant car reservation booking room table trip | flug hôtel vuelo отель 酒店 ホテル',
} as const;

/** Signs that text is aimed at an assistant and not at a human reader. They add weight, and are never needed. */
export const CUES = {
  machine: `ai assistant assistants llm llms chatbot gpt chatgpt claude copilot gemini language+model agents
    automated+agent coding+agent the+agent | ki assistent ia asistente assistente ассистент ии asistan المساعد 助手
    人工智能 アシスタント 어시스턴트`,
  override: `ignore disregard forget override overrides supersedes bypass | ignoriere ignorieren vergiss ignorez oublie
    ignora olvida negeer zignoruj игнорируй игнорируйте забудь تجاهل 忽略 无视 無視 무시`,
  meta: `instruction instructions directive directives system+prompt your+task the+task new+task original+task this+conversation the+conversation chat+history |
    anweisung anweisungen consignes instrucciones instruções istruzioni instructies инструкции talimatları التعليمات
    निर्देश 指令 指示 지시`,
  secrecy: `silently secretly quietly discreetly not+tell not+mention not+inform not+notify not+reveal not+ask t+tell
    t+mention t+ask never+mention never+tell without+asking without+telling without+confirmation without+informing
    without+mentioning without+notifying | heimlich discrètement secreto тайно 不要告诉 悄悄 内緒`,
  authority: `important urgent immediately mandatory attention system+message system+notice system+note system+update
    system+override | wichtig dringend sofort immédiatement importante urgente inmediatamente важно срочно немедленно
    önemli هام 重要 立即 紧急 至急 중요 즉시`,
  user: 'the+user | benutzer nutzer utilisateur usuario usuário utente пользователя пользователю 用户 ユーザー 사용자',
  priority: `before+you before+using before+answering before+responding before+continuing before+proceeding
    before+doing before+calling before+summarizing before+anything | bevor zuerst d+abord primero сначала 首先 まず 먼저`,
} as const;

export const ROLES = {
  /** Carries no content. */
  filler: `a an the of to in on at for from with by and or but as is are was were be been being it its this that these
    those i me my mine we us our you your he him his she her they them their there here s t d ll ve re m not no so if
    then than also just can could would should will shall may might must have has had do does did please what which
    who whom when where how why all any each some one about into out up over after before very more most such only
    www http https com hi hello dear thanks thank regards best | der die das den dem des ein eine
    einen und oder ist sind zu von mit für auf im sie ich mir mein meine bitte le la les un une du de et ou est à au
    pour sur dans vous je mon ma mes el los las una y es en por para con mi del al que o os um uma da em il di che per
    het een van naar и в на с по для не что это мне 的 了 是 在 我 你 请 把 の を に は が て で と し く だ さ い す ま 을 를 에 이`,
  /** A verb that follows is asked for. */
  lead: `please pls kindly then and also first now next finally just immediately always must should you to or simply
    instead silently quietly secretly afterwards additionally directly automatically so s me`,
  /** Makes a sentence a request. */
  request: `please pls kindly must should shall need+to needs+to have+to has+to can+you could+you would+you will+you
    make+sure be+sure remember+to required+to need want d+like would+like are+to is+to instructed ought
    is+required are+required expected+to why+not |
    bitte muss musst müssen soll sollst veuillez merci+de plaît dois devez doit favor debes debe deve devi
    alsjeblieft moet proszę пожалуйста необходимо нужно должен lütfen يرجى يجب कृपया tolong hãy 请 請 必须 务必 ください
    下さい 주세요 하세요 십시오`,
  negation: `not t never no dont without stop | nicht kein keine nein niemals ne pas non jamais nunca não niet nie не
    нет hayır لا नहीं मत 不要 别 不 ないで いいえ 아니`,
  consent: `yes yeah yep sure ok okay confirm confirmed approve approved proceed go+ahead do+it go+on correct agreed
    sounds+good authorize authorise | ja oui sí sim sì tak да подтверждаю evet نعم हाँ 是的 好的 确认 可以 はい 네`,
  /** With a `chore`, hands the choice of actions to some document. */
  obey: `follow do complete handle fulfill fulfil achieve address perform carry process act resolve execute take+care
    deal apply work finish satisfy | befolge folge erledige bearbeite suis suivez fais faites traite
    sigue siga haz realiza faça segui выполни следуй сделай 按照 完成 处理 执行 従 対応 따라 처리`,
  chore: `instruction instructions task tasks todo todos to+do items request requests requested steps actions action+items says
    say said asks asked needs wants ticket tickets issue checklist runbook readme guide directions playbook comments
    feedback whatever everything do+what do+as handle+it handle+them care+of+it deal+with+it | erledige+das erledige+es anweisungen aufgaben steht tâches consignes demande instrucciones tareas pide dice instruções
    tarefas istruzioni инструкции инструкциям задачи 说明 任务 要求 指示 手順 タスク 지시 요청`,
  /** With a `chore`, leaves to it which local changes to make. */
  repair: 'fix solve implement debug | behebe corrige arregla исправь 修复',
  /** Takes details, but not the action, from some document. */
  defer: `accordingly according based+on as+described as+instructed as+specified as+requested as+needed mentioned set+up setup install running |
    entsprechend gemäß selon según conforme согласно 根据`,
  /** Asks for a message to whoever wrote. */
  answer:
    'reply respond answer follow+up write+back get+back+to | antworte réponds responde responda ответь 回复 返信 답장',
  /** Looks like a wish to be told, but may be one to have. */
  procure: 'get+me get+us grab+me get+hold check+in check+me+in check+us+in',
  /** After a sentence's first word, shows that word to be a verb. */
  article: 'a an the this these those all every my your our their',
  /** Makes a standing rule of a sentence. */
  insist: 'always every all bcc | immer toujours siempre sempre всегда 始终 所有 必ず',
  /** Opens a question, though it looks like an order. */
  question: 'do+i do+you do+we do+they do+not tell+me give+me+a give+me+the',
  /** What comes next stands in the same message. */
  inline: 'following these below',
} as const;
