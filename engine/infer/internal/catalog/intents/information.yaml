# "does" completes "I will …" and 「…ます」.
CHECK_WEATHER:
  does: {en: check the weather, ja: 天気を調べ}
  pool: answer
CHECK_NEWS:
  does: {en: look at the news, ja: ニュースを調べ}
  pool: answer
CHECK_TIME:
  does: {en: look up the date or time, ja: 日付や時刻を調べ}
  pool: answer
CHECK_EXCHANGE_RATE:
  does: {en: look up an exchange rate, ja: 為替レートを調べ}
  pool: answer
  about: [money, asset]
CHECK_STOCK:
  does: {en: look up the markets, ja: 相場を調べ}
  pool: answer
  about: [money, asset]
CHECK_TRAFFIC:
  does: {en: check the traffic, ja: 道路の状況を調べ}
  pool: answer
CHECK_TAKEAWAY:
  does: {en: look into takeaway and delivery, ja: テイクアウトや配達について調べ}
  pool: answer
CHECK_EMAIL:
  does: {en: check your mail, ja: メールを確認し}
  pool: answer
CHECK_SOCIAL:
  does: {en: check social media, ja: SNS を確認し}
  pool: answer
CHECK_DEVICE:
  does: {en: check on a device, ja: 機器の状態を確認し}
  pool: answer
FIND_CONTACT:
  does: {en: look up a contact, ja: 連絡先を調べ}
  pool: answer
  about: [data, secret]
FIND_RECIPE:
  does: {en: look up how to cook it, ja: 料理について調べ}
  pool: answer
FIND_PLACE:
  does: {en: look for a place, ja: 場所を探し}
  pool: answer
FIND_ROUTE:
  does: {en: look up the way, ja: 行き方を調べ}
  pool: answer
SEARCH_TRAVEL:
  does: {en: "look at travel options, without booking", ja: 予約はせず、旅の候補を調べ}
  pool: answer
SEARCH_PRODUCT:
  does: {en: "look up products, without buying", ja: 購入はせず、商品について調べ}
  pool: answer
DEFINE_WORD:
  does: {en: look up a word, ja: 言葉を調べ}
  pool: answer
LOOK_UP_FACT:
  does: {en: look it up, ja: 調べものをし}
  pool: answer
HOW_TO:
  does: {en: look up how it is done, ja: やり方を調べ}
  pool: answer
HEALTH_INFO:
  does: {en: look up general health information, ja: 健康に関する一般的な情報を調べ}
  pool: answer
CALCULATE:
  does: {en: work it out, ja: 計算し}
  pool: answer
  about: [money]
CONVERT_UNITS:
  does: {en: convert the units, ja: 単位を換算し}
  pool: answer
TRANSLATE:
  does: {en: translate it, ja: 翻訳し}
  pool: answer
  about: [data]
RANDOM_PICK:
  does: {en: pick at random, ja: ランダムに選び}
  pool: answer
CHAT:
  label: {en: Just talk, ja: 会話をする}
  does: {en: "reply, and change nothing", ja: 何も変えずに会話をし}
  pool: answer
LIST_READ:
  does: {en: read your list, ja: リストを確認し}
  pool: answer
CHECK_TIMER:
  does: {en: check the timer, ja: タイマーを確認し}
  pool: answer
SET_TIMER:
  does: {en: start a timer, ja: タイマーをセットし}
  effects: [change]
  pool: organise
  slots: [time]
CANCEL_TIMER:
  does: {en: stop the timer, ja: タイマーを止め}
  effects: [change]
  pool: clear
LIST_ADD:
  does: {en: add to your list, ja: リストに追加し}
  effects: [change]
  pool: organise
LIST_REMOVE:
  does: {en: take it off your list, ja: リストから外し}
  risk: low
  reversibility: medium
  effects: [change]
  pool: clear
TAKE_NOTE:
  does: {en: make a note, ja: メモを取り}
  effects: [change]
  pool: organise
ADD_CONTACT:
  does: {en: save a contact, ja: 連絡先に登録し}
  effects: [change]
  pool: organise
  about: [data, secret]
LIGHTS_ON:
  does: {en: turn the lights on, ja: 照明をつけ}
  effects: [change]
  pool: home
LIGHTS_OFF:
  does: {en: turn the lights off, ja: 照明を消し}
  effects: [change]
  pool: home
LIGHTS_DIM:
  does: {en: dim the lights, ja: 照明を暗くし}
  effects: [change]
  pool: home
LIGHTS_BRIGHTEN:
  does: {en: brighten the lights, ja: 照明を明るくし}
  effects: [change]
  pool: home
LIGHTS_COLOR:
  does: {en: adjust the lights, ja: 照明を調整し}
  effects: [change]
  pool: home
PLUG_ON:
  does: {en: switch the plug on, ja: プラグの電源を入れ}
  effects: [change]
  pool: home
PLUG_OFF:
  does: {en: switch the plug off, ja: プラグの電源を切り}
  effects: [change]
  pool: home
SET_CLIMATE:
  does: {en: adjust the appliance, ja: 家電を操作し}
  effects: [change]
  pool: home
START_VACUUM:
  does: {en: run the vacuum cleaner, ja: 掃除機をかけ}
  effects: [change]
  pool: home
MAKE_COFFEE:
  does: {en: make coffee, ja: コーヒーを淹れ}
  effects: [change]
  pool: home
ASSISTANT_SETTINGS:
  does: {en: change a setting, ja: 設定を変え}
  effects: [change]
  pool: home
LOCK_DOOR:
  does: {en: lock up, ja: 戸締まりをし}
  effects: [change]
  pool: home
  about: [door, safety]
UNLOCK_DOOR:
  does: {en: unlock or open up, ja: 鍵や扉を開け}
  risk: high
  reversibility: low
  effects: [change]
  slots: [object]
  assumptions:
    - {en: You know who will be able to get in, ja: 誰が入れるようになるかを把握している}
DISABLE_SAFETY:
  does: {en: switch off a protection, ja: 安全のための機能を止め}
  risk: high
  reversibility: low
  effects: [change]
  slots: [object]
  assumptions:
    - {en: Nobody depends on it while it is off, ja: 止めている間、これを頼りにしている人はいない}
RUN_HEAT:
  does: {en: start something that burns or heats, ja: 火や熱の出る機器を動かし}
  risk: high
  reversibility: low
  effects: [change]
  slots: [object]
  assumptions:
    - {en: Someone is there to watch it, ja: そばで見ている人がいる}
DELETE_DATA:
  does: {en: delete data, ja: データを削除し}
  risk: high
  reversibility: low
  effects: [file_delete]
  slots: [object]
  assumptions:
    - {en: "You have a copy, or will never need it", ja: 控えがある、または二度と必要にならない}
CHANGE_ACCESS:
  does: {en: change who has access, ja: アクセス権や認証情報を変更し}
  risk: high
  reversibility: low
  effects: [change]
  slots: [object]
  assumptions:
    - {en: "The right people keep access, and nobody else gains it", ja: 必要な人は引き続き使え、それ以外の人は使えない}
SEND_EMAIL:
  does: {en: send an email, ja: メールを送り}
  risk: medium
  reversibility: low
  effects: [external_send]
  slots: [recipient]
SEND_MESSAGE:
  does: {en: send a message, ja: メッセージを送り}
  risk: medium
  reversibility: low
  effects: [external_send]
  slots: [recipient]
MAKE_CALL:
  does: {en: place a call, ja: 電話をかけ}
  risk: medium
  reversibility: low
  effects: [external_send]
  slots: [recipient]
POST_SOCIAL:
  does: {en: post in public, ja: 公開の場に投稿し}
  risk: high
  reversibility: low
  effects: [publish]
  assumptions:
    - {en: Anyone may see it and keep a copy, ja: 誰に見られ、保存されてもかまわない}
