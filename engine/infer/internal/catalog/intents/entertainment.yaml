# "does" completes "I will …" and 「…ます」.
PLAY_MUSIC:
  does: {en: play music, ja: 音楽を再生し}
  domain: entertainment
  effects: [change]
  pool: media
PLAY_RADIO:
  does: {en: play the radio, ja: ラジオを流し}
  domain: entertainment
  effects: [change]
  pool: media
PLAY_PODCAST:
  does: {en: play a podcast, ja: ポッドキャストを再生し}
  domain: entertainment
  effects: [change]
  pool: media
PLAY_AUDIOBOOK:
  does: {en: play an audiobook, ja: オーディオブックを再生し}
  domain: entertainment
  effects: [change]
  pool: media
PLAY_VIDEO:
  does: {en: play a video, ja: 動画を再生し}
  domain: entertainment
  effects: [change]
  pool: media
  about: [data]
PLAY_GAME:
  does: {en: start a game, ja: ゲームを始め}
  domain: entertainment
  effects: [change]
  pool: media
STOP_PLAYBACK:
  does: {en: stop what is playing, ja: 再生を止め}
  domain: entertainment
  effects: [change]
  pool: media
  about: [data]
MUSIC_CONTROL:
  does: {en: control the playback, ja: 再生を操作し}
  domain: entertainment
  effects: [change]
  pool: media
MUSIC_LIKE:
  does: {en: save it as a favourite, ja: お気に入りとして覚え}
  domain: entertainment
  effects: [change]
  pool: media
MUSIC_DISLIKE:
  does: {en: note that you do not like it, ja: 好みでないものとして覚え}
  domain: entertainment
  effects: [change]
  pool: media
VOLUME_UP:
  does: {en: turn the volume up, ja: 音量を上げ}
  domain: entertainment
  effects: [change]
  pool: media
VOLUME_DOWN:
  does: {en: turn the volume down, ja: 音量を下げ}
  domain: entertainment
  effects: [change]
  pool: media
VOLUME_SET:
  does: {en: set the volume, ja: 音量を調整し}
  domain: entertainment
  effects: [change]
  pool: media
VOLUME_MUTE:
  does: {en: mute the sound, ja: 音を消し}
  domain: entertainment
  effects: [change]
  pool: media
MUSIC_IDENTIFY:
  does: {en: look up the music, ja: 曲について調べ}
  domain: entertainment
  pool: answer
TELL_JOKE:
  does: {en: tell a joke, ja: 冗談をひとつ探し}
  domain: entertainment
  pool: answer
FIND_EVENTS:
  does: {en: look for events, ja: イベントを探し}
  domain: entertainment
  pool: answer
FIND_MOVIE:
  does: {en: look for a film, ja: 映画を探し}
  domain: entertainment
  pool: answer
FIND_TITLE:
  does: {en: look for that title, ja: その作品を探し}
  domain: entertainment
  pool: answer
  about: [data]
RATE_ITEM:
  does: {en: save your own rating, ja: 自分用の評価を記録し}
  domain: entertainment
  effects: [change]
  pool: media
ORDER_FOOD:
  does: {en: order food, ja: 料理を注文し}
  domain: entertainment
  risk: medium
  reversibility: low
  effects: [purchase]
  slots: [object]
  assumptions:
    - {en: It is charged to your usual payment method, ja: いつもの支払い方法で支払う}
