# The format is in docs/designs.md. "does" completes "I will …" and 「…ます」.
PLAY_MUSIC:
  summary:
    en: "Play [{object}|some music]."
    ja: "[{object}|音楽]を再生します。"
  slots: [object]
  does: {en: play music, ja: 音楽を再生し}
  domain: entertainment
  effects: [change]
  pool: media
PLAY_RADIO:
  summary:
    en: "Play [{object}|the radio]."
    ja: "[{object}|ラジオ]を流します。"
  slots: [object]
  does: {en: play the radio, ja: ラジオを流し}
  domain: entertainment
  effects: [change]
  pool: media
PLAY_PODCAST:
  summary:
    en: "Play [{object}|a podcast]."
    ja: "[{object}|ポッドキャスト]を再生します。"
  slots: [object]
  does: {en: play a podcast, ja: ポッドキャストを再生し}
  domain: entertainment
  effects: [change]
  pool: media
PLAY_AUDIOBOOK:
  summary:
    en: "Play [{object}|your audiobook]."
    ja: "[{object}|オーディオブック]を再生します。"
  slots: [object]
  does: {en: play an audiobook, ja: オーディオブックを再生し}
  domain: entertainment
  effects: [change]
  pool: media
PLAY_VIDEO:
  summary:
    en: "Play [{object}|a video]."
    ja: "[{object}|動画]を再生します。"
  slots: [object]
  does: {en: play a video, ja: 動画を再生し}
  domain: entertainment
  effects: [change]
  pool: media
  about: [data]
PLAY_GAME:
  summary:
    en: "Start [{object}|a game]."
    ja: "[{object}|ゲーム]を始めます。"
  slots: [object]
  does: {en: start a game, ja: ゲームを始め}
  domain: entertainment
  effects: [change]
  pool: media
STOP_PLAYBACK:
  summary:
    en: "Stop what is playing."
    ja: "再生を止めます。"
  does: {en: stop what is playing, ja: 再生を止め}
  domain: entertainment
  effects: [change]
  pool: media
  about: [data]
MUSIC_CONTROL:
  summary:
    en: "Control the playback: “{words}”."
    ja: "再生を操作します：「{words}」"
  ways:
    - words: [skip, next, 次, スキップ, 飛ばし]
      summary: {en: "Skip to the next one.", ja: "次の曲に進みます。"}
    - words: [previous, go back, 前の, 戻]
      summary: {en: "Go back to the one before.", ja: "前の曲に戻ります。"}
    - words: [shuffle, シャッフル, ランダム]
      summary: {en: "Change the shuffle setting.", ja: "シャッフル再生を切り替えます。"}
    - words: [repeat, loop, replay, リピート, 繰り返]
      summary: {en: "Change the repeat setting.", ja: "リピート再生を切り替えます。"}
    - words: [resume, unpause, 再開, 続き]
      summary: {en: "Resume playing.", ja: "再生を再開します。"}
  does: {en: control the playback, ja: 再生を操作し}
  domain: entertainment
  effects: [change]
  pool: media
MUSIC_LIKE:
  summary:
    en: "Save [{object}|what is playing] as a favourite."
    ja: "[{object}|いまの曲]をお気に入りに入れます。"
  slots: [object]
  does: {en: save it as a favourite, ja: お気に入りとして覚え}
  domain: entertainment
  effects: [change]
  pool: media
MUSIC_DISLIKE:
  summary:
    en: "Remember that you do not like [{object}|what is playing]."
    ja: "[{object}|いまの曲]は好みでないと覚えておきます。"
  slots: [object]
  does: {en: note that you do not like it, ja: 好みでないものとして覚え}
  domain: entertainment
  effects: [change]
  pool: media
VOLUME_UP:
  summary:
    en: "Turn the volume up."
    ja: "音量を上げます。"
  does: {en: turn the volume up, ja: 音量を上げ}
  domain: entertainment
  effects: [change]
  pool: media
VOLUME_DOWN:
  summary:
    en: "Turn the volume down."
    ja: "音量を下げます。"
  does: {en: turn the volume down, ja: 音量を下げ}
  domain: entertainment
  effects: [change]
  pool: media
VOLUME_SET:
  summary:
    en: "Set the volume[ to {amount}]."
    ja: "音量を[{amount}にします|調整します]。"
  roles:
    amount: {level: true}
  does: {en: set the volume, ja: 音量を調整し}
  domain: entertainment
  effects: [change]
  pool: media
VOLUME_MUTE:
  summary:
    en: "Mute the sound."
    ja: "音を消します。"
  does: {en: mute the sound, ja: 音を消し}
  domain: entertainment
  effects: [change]
  pool: media
MUSIC_IDENTIFY:
  summary:
    en: "Look up [{object}|the music]."
    ja: "[{object}|曲]について調べます。"
  slots: [object]
  does: {en: look up the music, ja: 曲について調べ}
  domain: entertainment
  pool: answer
TELL_JOKE:
  summary:
    en: "Tell you a joke."
    ja: "冗談をひとつ言います。"
  does: {en: tell a joke, ja: 冗談をひとつ探し}
  domain: entertainment
  pool: answer
FIND_EVENTS:
  summary:
    en: "Look for [{object}|things to do][ in {place}][, {time}]."
    ja: "[{time}の][{place}の][{object}|イベント]を探します。"
  weighs: options
  slots: [object, place, time]
  does: {en: look for events, ja: イベントを探し}
  domain: entertainment
  pool: answer
FIND_MOVIE:
  summary:
    en: "Look for [{object}|a film]."
    ja: "[{object}|映画]を探します。"
  slots: [object]
  does: {en: look for a film, ja: 映画を探し}
  domain: entertainment
  pool: answer
FIND_TITLE:
  summary:
    en: "Look for [{object}|that title]."
    ja: "[{object}|その作品]を探します。"
  slots: [object]
  does: {en: look for that title, ja: その作品を探し}
  domain: entertainment
  pool: answer
  about: [data]
RATE_ITEM:
  summary:
    en: "Save your rating[ of {object}]."
    ja: "[{object}の]評価を記録します。"
  slots: [object]
  does: {en: save your own rating, ja: 自分用の評価を記録し}
  domain: entertainment
  effects: [change]
  pool: media
ORDER_FOOD:
  summary:
    en: "Order [{count} {object}|{object}|food][ from {place}][ for {amount}][, to come {when}]."
    ja: "[{when}][{place}で][{object}|料理]を[{count}、][{amount}で]注文します。"
  weighs: options
  roles:
    object: {ask: {en: "What shall I order?", ja: 何を注文しますか？}, vague: [breakfast, lunch, dinner, supper, meal, snack, more, ごはん, ご飯, 昼ごはん, 昼ご飯, 晩ごはん, 晩ご飯, 夕ご飯, 夕飯, 夕食, 昼食, 朝食, 夜食, お昼, ランチ, 食事, 食べ物], from: usuals, usual: [lunch, dinner, breakfast, coffee, ランチ, 昼ごはん, 昼食, 夕食, 夕飯, 朝食, コーヒー]}
    count: {counter: 点}
    place: optional
    amount: optional
    time: optional
  does: {en: order food, ja: 料理を注文し}
  domain: entertainment
  risk: medium
  reversibility: low
  effects: [purchase]
  assumptions:
    - {en: It is charged to your usual payment method, ja: いつもの支払い方法で支払う}
