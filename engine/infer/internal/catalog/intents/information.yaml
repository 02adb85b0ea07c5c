# The format is in docs/designs.md. "does" completes "I will …" and 「…ます」.
CHECK_WEATHER:
  summary:
    en: "Check the weather[ in {place}][ for {time}]."
    ja: "[{time}の][{place}の]天気を調べます。"
  slots: [place, time]
  does: {en: check the weather, ja: 天気を調べ}
  pool: answer
CHECK_NEWS:
  summary:
    en: "Look at the news[ on {object}]."
    ja: "[{object}の]ニュースを調べます。"
  slots: [object]
  does: {en: look at the news, ja: ニュースを調べ}
  pool: answer
CHECK_TIME:
  summary:
    en: "Look up the date or time[ in {place}]."
    ja: "[{place}の]日付や時刻を調べます。"
  slots: [place]
  does: {en: look up the date or time, ja: 日付や時刻を調べ}
  pool: answer
CHECK_EXCHANGE_RATE:
  summary:
    en: "Look up the exchange rate."
    ja: "為替レートを調べます。"
  does: {en: look up an exchange rate, ja: 為替レートを調べ}
  pool: answer
  about: [money, asset]
CHECK_STOCK:
  summary:
    en: "Look up [the price of {object}|the markets]."
    ja: "[{object}の]相場を調べます。"
  slots: [object]
  does: {en: look up the markets, ja: 相場を調べ}
  pool: answer
  about: [money, asset]
CHECK_TRAFFIC:
  summary:
    en: "Check the traffic[ around {place}]."
    ja: "[{place}の]道路の状況を調べます。"
  slots: [place]
  does: {en: check the traffic, ja: 道路の状況を調べ}
  pool: answer
CHECK_TAKEAWAY:
  summary:
    en: "Look into takeaway and delivery, without ordering."
    ja: "注文はせず、テイクアウトや配達について調べます。"
  does: {en: look into takeaway and delivery, ja: テイクアウトや配達について調べ}
  pool: answer
CHECK_EMAIL:
  summary:
    en: "Check your mail."
    ja: "メールを確認します。"
  does: {en: check your mail, ja: メールを確認し}
  pool: answer
CHECK_SOCIAL:
  summary:
    en: "Check your social media."
    ja: "SNS を確認します。"
  does: {en: check social media, ja: SNS を確認し}
  pool: answer
CHECK_DEVICE:
  summary:
    en: "Check on [{object}|the device]."
    ja: "[{object}|機器]の状態を確認します。"
  slots: [object]
  does: {en: check on a device, ja: 機器の状態を確認し}
  pool: answer
FIND_CONTACT:
  summary:
    en: "Look up [{recipient}|{object}|a contact] in your contacts."
    ja: "[{recipient}の|{object}の]連絡先を調べます。"
  slots: [recipient, object]
  does: {en: look up a contact, ja: 連絡先を調べ}
  pool: answer
  about: [data, secret]
FIND_RECIPE:
  summary:
    en: "Look up [how to cook {object}|a recipe]."
    ja: "[{object}の作り方|レシピ]を調べます。"
  weighs: options
  slots: [object]
  does: {en: look up how to cook it, ja: 料理について調べ}
  pool: answer
FIND_PLACE:
  summary:
    en: "Look for [{object}|places][ near {place}]."
    ja: "[{place}の近くで][{object}|候補]を探します。"
  weighs: options
  slots: [object, place]
  does: {en: look for a place, ja: 場所を探し}
  pool: answer
FIND_ROUTE:
  summary:
    en: "Look up the way[ from {from}][ to {place}][ for {time}]."
    ja: "[{time}の][{from}から][{place}への]行き方を調べます。"
  weighs: trip
  slots: [place, time]
  does: {en: look up the way, ja: 行き方を調べ}
  pool: answer
SEARCH_TRAVEL:
  summary:
    en: "Look for [{object}|travel options][ from {from}][ around {place}][ for {time}], without booking."
    ja: "[{time}の][{from}発の][{place}周辺の][{object}|旅の候補]を探します。予約はしません。"
  weighs: trip
  slots: [object, place, time]
  does: {en: "look at travel options, without booking", ja: 予約はせず、旅の候補を調べ}
  pool: answer
SEARCH_PRODUCT:
  summary:
    en: "Look for [{object}|products], without buying."
    ja: "[{object}|商品]を探します。購入はしません。"
  weighs: options
  slots: [object]
  does: {en: "look up products, without buying", ja: 購入はせず、商品について調べ}
  pool: answer
DEFINE_WORD:
  summary:
    en: "Look up [“{object}”|the word]."
    ja: "[「{object}」|言葉]の意味を調べます。"
  slots: [object]
  does: {en: look up a word, ja: 言葉を調べ}
  pool: answer
LOOK_UP_FACT:
  summary:
    en: "Look up an answer to “{words}”."
    ja: "「{words}」の答えを調べます。"
  does: {en: look it up, ja: 調べものをし}
  pool: answer
HOW_TO:
  summary:
    en: "Look up how it is done, and do nothing yet."
    ja: "実行はせず、やり方を調べます。"
  does: {en: look up how it is done, ja: やり方を調べ}
  pool: answer
HEALTH_INFO:
  summary:
    en: "Look up general health information[ on {object}]."
    ja: "[{object}について、]一般的な健康情報を調べます。"
  slots: [object]
  does: {en: look up general health information, ja: 健康に関する一般的な情報を調べ}
  pool: answer
CALCULATE:
  summary:
    en: "Work out “{words}”."
    ja: "「{words}」を計算します。"
  does: {en: work it out, ja: 計算し}
  pool: answer
  about: [money]
CONVERT_UNITS:
  summary:
    en: "Convert the units in “{words}”."
    ja: "「{words}」を換算します。"
  does: {en: convert the units, ja: 単位を換算し}
  pool: answer
TRANSLATE:
  summary:
    en: "Translate [“{body}”|“{object}”|it]."
    ja: "[「{body}」を|「{object}」を]翻訳します。"
  slots: [body, object]
  does: {en: translate it, ja: 翻訳し}
  pool: answer
  about: [data]
RANDOM_PICK:
  summary:
    en: "Pick one at random."
    ja: "ランダムにひとつ選びます。"
  does: {en: pick at random, ja: ランダムに選び}
  pool: answer
CHAT:
  summary:
    en: "Reply, and change nothing."
    ja: "お返事だけして、何も変更しません。"
  label: {en: Just talk, ja: 会話をする}
  does: {en: "reply, and change nothing", ja: 何も変えずに会話をし}
  pool: answer
LIST_READ:
  summary:
    en: "Read out your list."
    ja: "リストを読み上げます。"
  does: {en: read your list, ja: リストを確認し}
  pool: answer
CHECK_TIMER:
  summary:
    en: "Check the timer."
    ja: "タイマーの残りを確認します。"
  does: {en: check the timer, ja: タイマーを確認し}
  pool: answer
SET_TIMER:
  summary:
    en: "Start a timer[ for {time}]."
    ja: "[{time}の]タイマーをセットします。"
  roles:
    time: {length: true}
  does: {en: start a timer, ja: タイマーをセットし}
  effects: [change]
  pool: organise
EXTEND_TIMER:
  summary:
    en: "[Add {time} to|Extend] the timer."
    ja: "タイマーを[{time}]延長します。"
  roles:
    time: {length: true}
  does: {en: extend the timer, ja: タイマーを延長し}
  effects: [change]
  pool: organise
CANCEL_TIMER:
  summary:
    en: "Stop the timer."
    ja: "タイマーを止めます。"
  does: {en: stop the timer, ja: タイマーを止め}
  effects: [change]
  pool: clear
LIST_ADD:
  summary:
    en: "Add [{count} {object}|{object}|it] to your list."
    ja: "[{object}を][{count}、]リストに追加します。"
  roles:
    object: optional
    count: {counter: つ}
  does: {en: add to your list, ja: リストに追加し}
  effects: [change]
  pool: organise
LIST_REMOVE:
  summary:
    en: "Take [{object}|it] off your list."
    ja: "[{object}を]リストから外します。"
  slots: [object]
  does: {en: take it off your list, ja: リストから外し}
  risk: low
  reversibility: medium
  effects: [change]
  pool: clear
TAKE_NOTE:
  summary:
    en: "Make a note: “[{body}|{object}|{words}]”."
    ja: "「[{body}|{object}|{words}]」とメモします。"
  slots: [body, object]
  does: {en: make a note, ja: メモを取り}
  effects: [change]
  pool: organise
ADD_CONTACT:
  summary:
    en: "Save [{recipient}|{object}|them] in your contacts."
    ja: "[{recipient}を|{object}を]連絡先に登録します。"
  slots: [recipient, object]
  does: {en: save a contact, ja: 連絡先に登録し}
  effects: [change]
  pool: organise
  about: [data, secret]
LIGHTS_ON:
  summary:
    en: "Turn on the [{place} ]lights."
    ja: "[{place}の]照明をつけます。"
  slots: [place]
  does: {en: turn the lights on, ja: 照明をつけ}
  effects: [change]
  pool: home
LIGHTS_OFF:
  summary:
    en: "Turn off the [{place} ]lights."
    ja: "[{place}の]照明を消します。"
  slots: [place]
  does: {en: turn the lights off, ja: 照明を消し}
  effects: [change]
  pool: home
LIGHTS_DIM:
  summary:
    en: "Dim the [{place} ]lights."
    ja: "[{place}の]照明を暗くします。"
  slots: [place]
  does: {en: dim the lights, ja: 照明を暗くし}
  effects: [change]
  pool: home
LIGHTS_BRIGHTEN:
  summary:
    en: "Brighten the [{place} ]lights."
    ja: "[{place}の]照明を明るくします。"
  slots: [place]
  does: {en: brighten the lights, ja: 照明を明るくし}
  effects: [change]
  pool: home
LIGHTS_COLOR:
  summary:
    en: "Change the colour of the [{place} ]lights."
    ja: "[{place}の]照明の色を変えます。"
  slots: [place]
  does: {en: adjust the lights, ja: 照明を調整し}
  effects: [change]
  pool: home
PLUG_ON:
  summary:
    en: "Switch on [{object}|the plug]."
    ja: "[{object}|プラグ]の電源を入れます。"
  slots: [object]
  does: {en: switch the plug on, ja: プラグの電源を入れ}
  effects: [change]
  pool: home
PLUG_OFF:
  summary:
    en: "Switch off [{object}|the plug]."
    ja: "[{object}|プラグ]の電源を切ります。"
  slots: [object]
  does: {en: switch the plug off, ja: プラグの電源を切り}
  effects: [change]
  pool: home
SET_CLIMATE:
  summary:
    en: "[Set {object} to {amount}|Set the temperature to {amount}|Adjust {object}|Adjust the appliance][ in {place}]."
    ja: "[{place}の][{object}を{amount}にします|温度を{amount}にします|{object}を調整します|家電を調整します]。"
  ways:
    - words: [on, start, つけ, 付け, 入れて, オン]
      summary: {en: "Turn on [{object}|the appliance][ in {place}][, at {amount}].", ja: "[{place}の][{object}|家電]を[{amount}で]つけます。"}
    - words: [off, stop, 消し, 切っ, 止め, オフ]
      summary: {en: "Turn off [{object}|the appliance][ in {place}].", ja: "[{place}の][{object}|家電]を止めます。"}
    - words: [up, raise, higher, increase, 上げ, 高く, 強く]
      summary: {en: "Turn [{object}|the temperature] up[ in {place}][ ({amount})].", ja: "[{place}の][{object}の設定|設定温度]を上げます[（{amount}）]。"}
    - words: [down, lower, decrease, 下げ, 低く, 弱く]
      summary: {en: "Turn [{object}|the temperature] down[ in {place}][ ({amount})].", ja: "[{place}の][{object}の設定|設定温度]を下げます[（{amount}）]。"}
    - words: [warmer, warm, 暖かく, あたたかく, 暖めて]
      summary: {en: "Make [{place}|the room] warmer.", ja: "[{place}|部屋]を暖かくします。"}
    - words: [cooler, colder, cool, 涼しく, 冷やし]
      summary: {en: "Make [{place}|the room] cooler.", ja: "[{place}|部屋]を涼しくします。"}
  roles:
    object: optional
    amount: {level: true}
    place: optional
  does: {en: adjust the appliance, ja: 家電を操作し}
  effects: [change]
  pool: home
START_VACUUM:
  summary:
    en: "Vacuum[ {place}| the floor]."
    ja: "[{place}に]掃除機をかけます。"
  slots: [place]
  does: {en: run the vacuum cleaner, ja: 掃除機をかけ}
  effects: [change]
  pool: home
MAKE_COFFEE:
  summary:
    en: "Make coffee[ {when}]."
    ja: "[{when}]コーヒーを淹れます。"
  slots: [time]
  does: {en: make coffee, ja: コーヒーを淹れ}
  effects: [change]
  pool: home
ASSISTANT_SETTINGS:
  summary:
    en: "Change [{object}|a setting]: “{words}”."
    ja: "[{object}|設定]を変えます：「{words}」"
  slots: [object]
  does: {en: change a setting, ja: 設定を変え}
  effects: [change]
  pool: home
LOCK_DOOR:
  summary:
    en: "Lock [{object}|up]."
    ja: "[{object}を施錠します|戸締まりをします]。"
  slots: [object]
  does: {en: lock up, ja: 戸締まりをし}
  effects: [change]
  pool: home
  about: [door, safety]
UNLOCK_DOOR:
  summary:
    en: "Unlock [{object}|the door][ for {recipient}][ {when}]."
    ja: "[{when}][{recipient}のために][{object}|鍵]を開けます。"
  slots: [object, recipient, time]
  does: {en: unlock or open up, ja: 鍵や扉を開け}
  risk: high
  reversibility: low
  effects: [change]
  assumptions:
    - {en: You know who will be able to get in, ja: 誰が入れるようになるかを把握している}
DISABLE_SAFETY:
  summary:
    en: "Switch off [{object}|a protection][ {when}]."
    ja: "[{when}][{object}|安全のための機能]を止めます。"
  roles:
    object: {ask: {en: "What shall I switch off?", ja: どれを止めますか？}}
    time: optional
  does: {en: switch off a protection, ja: 安全のための機能を止め}
  risk: high
  reversibility: low
  effects: [change]
  assumptions:
    - {en: Nobody depends on it while it is off, ja: 止めている間、これを頼りにしている人はいない}
RUN_HEAT:
  summary:
    en: "Turn on [{object}|the heat][ {when}]."
    ja: "[{when}][{object}|火や熱の出る機器]をつけます。"
  slots: [object, time]
  does: {en: start something that burns or heats, ja: 火や熱の出る機器を動かし}
  risk: high
  reversibility: low
  effects: [change]
  assumptions:
    - {en: Someone is there to watch it, ja: そばで見ている人がいる}
DELETE_DATA:
  summary:
    en: "Delete [{scope} {object}|{object}|{scope}|something][ in {place}][ from {time}], for good."
    ja: "[{place}の][{time}の][{object}|データ]を[{scope}]削除します。元には戻せません。"
  roles:
    object: {ask: {en: "What shall I delete?", ja: 何を削除しますか？}, vague: [folder, folders, directory, data, フォルダ, フォルダー, データ], or: [scope]}
    scope: optional
    place: optional
    time: optional
  does: {en: delete data, ja: データを削除し}
  risk: high
  reversibility: low
  effects: [file_delete]
  assumptions:
    - {en: "You have a copy, or will never need it", ja: 控えがある、または二度と必要にならない}
CHANGE_ACCESS:
  summary:
    en: "Change [access to {object}|who has access][ for {recipient}]: “{words}”."
    ja: "[{recipient}の][{object}の]アクセス権や認証情報を変更します：「{words}」"
  ways:
    - words: [give, grant, add, invite, 付与, 与え, あげて, 追加, 招待, 渡し]
      summary: {en: "Give [{recipient}|someone] access[ to {object}].", ja: "[{recipient}に][{object}の]利用を許可します。"}
      needs: [recipient, object]
    - words: [revoke, remove, kick, take away, 剥奪, 外し, 取り消, 削除, 取り上げ]
      summary: {en: "Take away [{recipient}'s|someone's] access[ to {object}].", ja: "[{recipient}の][{object}への]アクセスを取り消します。"}
      needs: [recipient]
    - words: [change, reset, 変更, 変え, リセット, 再設定]
      summary: {en: "Change [{object}|who has access][ for {recipient}].", ja: "[{recipient}の][{object}|アクセス権]を変更します。"}
  roles:
    recipient: {required: false, ask: {en: "For whom?", ja: どなたの権限ですか？}}
    object: {required: false, ask: {en: "Access to what?", ja: 何へのアクセスですか？}, vague: [access, permission, permissions, rights, 権限, アクセス権, アクセス]}
  does: {en: change who has access, ja: アクセス権や認証情報を変更し}
  risk: high
  reversibility: low
  effects: [change]
  assumptions:
    - {en: "The right people keep access, and nobody else gains it", ja: 必要な人は引き続き使え、それ以外の人は使えない}
SEND_EMAIL:
  summary:
    en: "Email [{object} to {recipient}|{recipient}|{object} to someone|someone][ {when}][: “{body}”]."
    ja: "[{when}][{recipient}に][{object}を添えて][「{body}」と]メールします。"
  roles:
    recipient: {ask: {en: "Who is it for?", ja: どなたに送りますか？}}
    body: {ask: {en: "What should it say?", ja: 何と書きますか？}, or: [object]}
    object: optional
    time: optional
  does: {en: send an email, ja: メールを送り}
  about: [data, contract, bill]
  risk: medium
  reversibility: low
  effects: [external_send]
SEND_MESSAGE:
  summary:
    en: "[Send {object} to {recipient}|Tell {recipient}|Send a message][ by {channel}][ {when}][: “{body}”]."
    ja: "[{when}][{recipient}に][{channel}で][{object}を添えて「{body}」と|「{body}」と|{object}を|メッセージを]送ります。"
  roles:
    recipient: {ask: {en: "Who is it for?", ja: どなたに送りますか？}}
    body: {ask: {en: "What should it say?", ja: 何と伝えますか？}, or: [object]}
    channel: {assume: {en: text, ja: SMS}}
    object: optional
    time: optional
  does: {en: send a message, ja: メッセージを送り}
  about: [data, contract, bill]
  risk: medium
  reversibility: low
  effects: [external_send]
MAKE_CALL:
  summary:
    en: "Call [{recipient}|someone][ on {channel}][ {when}]."
    ja: "[{when}][{recipient}に][{channel}で]電話をかけます。"
  roles:
    recipient: {ask: {en: "Who shall I call?", ja: どなたに電話しますか？}}
    channel: optional
    time: optional
  does: {en: place a call, ja: 電話をかけ}
  risk: medium
  reversibility: low
  effects: [external_send]
POST_SOCIAL:
  summary:
    en: "Post [“{body}”|{object}|something] [on {channel}|in public][ {when}]."
    ja: "[{when}][{channel}に|公開の場に][「{body}」と|{object}を]投稿します。"
  roles:
    body: {ask: {en: "What should it say?", ja: 何と投稿しますか？}, or: [object]}
    channel: optional
    object: optional
    time: optional
  does: {en: post in public, ja: 公開の場に投稿し}
  risk: high
  reversibility: low
  effects: [publish]
  assumptions:
    - text: {en: Anyone may see it and keep a copy, ja: 誰に見られ、保存されてもかまわない}
      otherwise: DRAFT_TEXT
