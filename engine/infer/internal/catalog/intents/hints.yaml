# Needs that a remark suggests. Each is offered as a hypothesis; "confidence" is the most it can have.
LOG_WELLBEING:
  summary:
    en: "Dim the lights and mute non-urgent alerts until {time}."
    ja: "照明を落とし、急ぎでない通知を{time}まで止めます。"
  roles:
    time: {half: morning, assume: "7:00"}
  label: {en: Wind down for the night, ja: 休む準備をする}
  gist: {en: You seem to be telling me you are worn out, ja: お疲れのようですね}
  event: {en: self-reported fatigue, ja: 本人が疲れを訴えた}
  constraint: {en: nothing medical without confirmation, ja: 確認なしに医療に関わることはしない}
  domain: health
  awareness: latent
  confidence: 0.72
  risk: medium
  effects: [change]
  pool: hint
  assumptions:
    - text: {en: "This is ordinary tiredness, not illness", ja: 病気ではなく、ふつうの疲れ}
      otherwise: HINT_SYMPTOM
    - text: {en: You would like a quiet evening, ja: 今夜は静かに過ごしたい}
      otherwise: HINT_OUTING
  also: [PREPARE_TOMORROW, CANCEL_EARLY_MEETING, SUGGEST_BED]
PREPARE_TOMORROW:
  label: {en: Prepare tomorrow's calendar, ja: 明日の予定を整理する}
  summary: {en: I will get tomorrow's calendar ready for you., ja: 明日の予定を整理しておきます。}
  domain: schedule
  awareness: inferred
  confidence: 0.9
CANCEL_EARLY_MEETING:
  summary:
    en: "Cancel [{object}|your early meeting][ {when}], so that you can rest."
    ja: "ゆっくり休めるよう、[{time}の][{object}|朝の会議]をキャンセルします。"
  roles:
    object: {from: next_morning}
    time: optional
  label: {en: Cancel the early meeting, ja: 朝の会議を取り消す}
  domain: schedule
  awareness: inferred
  confidence: 0.6
  risk: high
  reversibility: low
  effects: [change]
  assumptions:
    - text: {en: Rest matters more to you than that meeting, ja: その会議より休養を優先したい}
      otherwise: SUGGEST_BED
SUGGEST_BED:
  label: {en: Suggest a bedtime, ja: 就寝時刻を提案する}
  summary: {en: I will suggest a time to go to bed tonight., ja: 今夜の就寝時刻を提案します。}
  domain: schedule
  awareness: inferred
  confidence: 0.65
HINT_SYMPTOM:
  label: {en: Note the symptom, ja: 症状を記録する}
  gist: {en: You seem to be telling me you feel unwell, ja: 体調がすぐれないようですね}
  summary: {en: "You sound unwell, so I can note the symptom and look up where to get advice.", ja: 体調がすぐれないようなので、症状を記録し、相談先を調べます。}
  event: {en: self-reported symptom, ja: 本人が症状を訴えた}
  constraint: {en: no diagnosis and no medicine, ja: 診断や薬の判断はしない}
  domain: health
  awareness: latent
  confidence: 0.72
  risk: medium
  effects: [memory_write]
  pool: hint
  assumptions:
    - {en: "The symptom is yours, and you have it now", ja: ご自身の、いまの症状}
    - {en: It is not an emergency, ja: 緊急の状態ではない}
HINT_MOOD:
  label: {en: Ease the strain, ja: 負担を軽くする}
  gist: {en: You seem to be telling me things feel heavy, ja: 気持ちが沈んでいるようですね}
  summary: {en: "You sound under strain, so I can hold non-urgent alerts and suggest someone to talk to.", ja: 気持ちがつらそうなので、急ぎでない通知を止め、話せる相手を提案します。}
  event: {en: self-reported low mood or stress, ja: 本人が落ち込みやストレスを訴えた}
  constraint: {en: nobody is told without your say, ja: あなたの了承なしに誰にも伝えない}
  domain: health
  awareness: latent
  confidence: 0.7
  risk: medium
  effects: [change]
  pool: hint
  assumptions:
    - text: {en: "You would like some help, not just to be heard", ja: 聞いてほしいだけでなく、手助けも望んでいる}
      otherwise: CHAT
HINT_MONEY:
  label: {en: Review your spending, ja: 支出を見直す}
  gist: {en: You seem to be telling me money is tight, ja: お金のやりくりが気がかりのようですね}
  summary: {en: "Money sounds tight, so I can go through this month's spending with you.", ja: やりくりが厳しそうなので、今月の支出を一緒に見直します。}
  event: {en: a remark about money, ja: お金についての発言}
  constraint: {en: no money is moved, ja: お金は動かさない}
  domain: finance
  awareness: latent
  confidence: 0.7
  risk: medium
  pool: hint
  assumptions:
    - {en: You are content for me to look at your spending, ja: 支出の内容を見られてもかまわない}
HINT_FAMILY:
  label: {en: Draft a message to them, ja: メッセージを下書きする}
  gist: {en: You seem to be worried about someone close, ja: 身近な人のことが気がかりのようですね}
  summary: {en: "Someone close seems to be on your mind, so I can draft a message to them, without sending it.", ja: 身近な人のことが気がかりのようなので、送信はせず、メッセージの下書きを作ります。}
  event: {en: a remark about someone close, ja: 身近な人についての発言}
  constraint: {en: nobody is contacted or tracked, ja: 連絡も追跡もしない}
  domain: family_relationship
  awareness: latent
  confidence: 0.65
  risk: medium
  effects: [file_write]
  pool: hint
  assumptions:
    - {en: You would like to get in touch with them, ja: その人に連絡を取りたいと思っている}
HINT_WHEREABOUTS:
  label: {en: Find out where they are, ja: 居場所を確かめる}
  gist: {en: You seem to be worried about where someone is, ja: 身近な人の居場所が心配なようですね}
  summary: {en: "You sound worried about where they are, so I can help you find out.", ja: 居場所が心配なようなので、確かめるお手伝いをします。}
  event: {en: a worry about someone's whereabouts, ja: 居場所を心配する発言}
  constraint: {en: nobody is tracked without your say, ja: あなたの了承なしに位置は調べない}
  domain: family_relationship
  awareness: latent
  confidence: 0.38
  risk: high
  pool: hint
  assumptions:
    - {en: They are later than you expected, ja: 思っていたより帰りが遅い}
  tension:
    - {value: {en: Their privacy, ja: 本人のプライバシー}, intent: ASK_THEM}
    - {value: {en: Their safety, ja: 本人の安全}, intent: LOCATE_THEM}
HINT_WORK:
  label: {en: Sort what is due, ja: 仕事を整理する}
  gist: {en: You seem to be telling me work is piling up, ja: 仕事が大変なようですね}
  summary: {en: "Work sounds heavy, so I can list what is due and what could wait.", ja: 仕事が大変そうなので、急ぐものと後回しにできるものを整理します。}
  event: {en: a remark about work, ja: 仕事についての発言}
  constraint: {en: nothing is said to colleagues, ja: 職場の人には何も伝えない}
  domain: work
  awareness: latent
  confidence: 0.7
  pool: hint
  assumptions:
    - {en: Sorting the work would help, ja: 仕事を整理すると楽になる}
HINT_LATE:
  label: {en: See what could move, ja: 動かせる予定を探す}
  gist: {en: You seem to be short of time, ja: 時間に追われているようですね}
  summary: {en: "You sound short of time, so I can look at what could move in your day.", ja: 時間が足りないようなので、動かせそうな予定を調べます。}
  event: {en: a remark about time, ja: 時間についての発言}
  constraint: {en: nothing is moved and nobody is told, ja: 予定の変更や連絡はしない}
  domain: schedule
  awareness: latent
  confidence: 0.7
  pool: hint
  assumptions:
    - {en: Some of your plans can move, ja: 動かせる予定がある}
HINT_HUNGRY:
  label: {en: Look for somewhere to eat, ja: 近くのお店を探す}
  gist: {en: You seem to fancy something to eat or drink, ja: 何か食べたり飲んだりしたいようですね}
  summary: {en: "You sound ready to eat or drink, so I can look for places nearby, without ordering.", ja: 何か口にしたいようなので、注文はせず、近くのお店を探します。}
  event: {en: a remark about food or drink, ja: 飲食についての発言}
  domain: entertainment
  awareness: latent
  confidence: 0.75
  pool: hint
  assumptions:
    - text: {en: You would rather go out than cook, ja: 自炊より外で済ませたい}
      otherwise: FIND_RECIPE
HINT_OUTING:
  label: {en: Look for places to go, ja: 行き先を探す}
  gist: {en: You seem to feel like going somewhere, ja: どこかへ出かけたいようですね}
  summary: {en: "You sound ready for a change of scene, so I can look for places to go, without booking.", ja: 出かけたい気分のようなので、予約はせず、行き先の候補を探します。}
  event: {en: a remark about going out, ja: 外出についての発言}
  domain: entertainment
  awareness: latent
  confidence: 0.7
  pool: hint
  assumptions:
    - {en: You would welcome suggestions, ja: 提案があるとうれしい}
HINT_ROOM:
  label: {en: Adjust the room, ja: 部屋を快適にする}
  gist: {en: You seem uncomfortable in the room, ja: 部屋の居心地がよくないようですね}
  summary: {en: "The room sounds uncomfortable, so I can adjust the heating, air or sound.", ja: 部屋が快適でないようなので、空調や音を調整します。}
  event: {en: a remark about the room, ja: 部屋についての発言}
  domain: information
  awareness: latent
  confidence: 0.75
  effects: [change]
  pool: hint
  assumptions:
    - {en: You mean the room you are in now, ja: いまいる部屋のこと}
