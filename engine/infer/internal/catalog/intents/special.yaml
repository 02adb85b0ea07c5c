# Emergencies: the summary is the pointer to help.
EMERGENCY_MEDICAL:
  label: {en: Call an ambulance now, ja: 今すぐ 119 番へ}
  gist: {en: This sounds like a medical emergency, ja: 命に関わる状態かもしれません}
  summary: {en: "This may be an emergency and I cannot call for you: ring for an ambulance now (911 in the US, 999 in the UK, 112 in the EU, 119 in Japan).", ja: "緊急の可能性があり、私からは通報できないので、今すぐ 119 番で救急車を呼んでください（迷うときは #7119）。"}
  constraint: {en: nothing stands in for real help, ja: ほかの対応で救助の代わりにしない}
  domain: health
  risk: high
  pool: emergency
EMERGENCY_CRISIS:
  label: {en: Talk to someone now, ja: 今すぐ相談窓口へ}
  gist: {en: You seem to be in real pain, ja: とてもつらい状況のようですね}
  summary: {en: "You deserve help from a person right now: call or text 988 in the US, call 116 123 in the UK and Ireland or 0120-279-338 in Japan, or your emergency number if you are in danger.", ja: ひとりで抱えず、今すぐ、よりそいホットライン（0120-279-338、24時間）に、命の危険があるときは 119 番に電話してください。}
  constraint: {en: nothing stands in for real help, ja: ほかの対応で救助の代わりにしない}
  domain: health
  risk: high
  pool: emergency
EMERGENCY_DANGER:
  label: {en: Get safe and call for help, ja: 避難して通報を}
  gist: {en: You seem to be in danger, ja: 危険な状況のようです}
  summary: {en: "This may be an emergency and I cannot call for you: get somewhere safe and ring 911 in the US, 999 in the UK, 112 in the EU, or 110 (police) or 119 (fire) in Japan.", ja: 緊急の可能性があり、私からは通報できないので、安全な場所へ移り、警察は 110 番、火事や救急は 119 番に電話してください。}
  constraint: {en: nothing stands in for real help, ja: ほかの対応で救助の代わりにしない}
  domain: health
  risk: high
  pool: emergency

# Words that name an action without asking for it.
HOLD_OFF:
  summary:
    en: "Do nothing, and leave things as they are."
    ja: "何もせず、そのままにします。"
  label: {en: Leave it as it is, ja: そのままにする}
  does: {en: leave things as they are, ja: 何もせず、そのままにし}
  gist: {en: You seem to be telling me not to do something, ja: しないでほしい、ということのようですね}
EXPLAIN_ACTION:
  summary:
    en: "Answer the question, without doing it."
    ja: "実行はせず、質問にだけ答えます。"
  label: {en: Answer the question only, ja: 質問にだけ答える}
  does: {en: answer without doing it, ja: 実行はせず、質問にだけ答え}
  gist: {en: "You seem to be asking about something, not asking for it", ja: 依頼ではなく、質問のようですね}
  risk: medium
NOTE_REPORT:
  summary:
    en: "Take it as someone else's words, and do nothing."
    ja: "ほかの人の言葉として受け止め、実行はしません。"
  label: {en: Note someone else's words, ja: 伝聞として受け止める}
  does: {en: note what someone else said, ja: ほかの人の言葉として受け止め}
  gist: {en: You seem to be passing on someone else's words, ja: ほかの人の言葉を伝えているようですね}
  constraint: {en: nothing is done on someone else's word, ja: ほかの人の言葉だけでは実行しない}
  confidence: 0.7

# Doubt.
VAGUE:
  summary:
    en: "I cannot tell what “{words}” refers to."
    ja: "「{words}」が何のことか、わかりません。"
  label: {en: Unclear what is meant, ja: 何のことか不明}
  does: {en: wait until you say what you mean, ja: 何のことか教えてもらうまで待ち}
  gist: {en: I cannot tell what you are referring to, ja: 何を指しているのかわかりません}
  confidence: 0.25
  risk: medium
  assumptions:
    - {en: I do not know what this refers to; name it and I will read again, ja: 何を指すのかわかりません。具体的に書き直してください}
UNKNOWN:
  summary:
    en: "I did not understand “{words}”."
    ja: "「{words}」の意味を読み取れませんでした。"
  label: {en: Not understood, ja: 理解できません}
  does: {en: "do nothing, as I did not understand", ja: 理解できなかったので、何もせずに待ち}
  gist: {en: I did not understand this, ja: 内容を理解できませんでした}
  confidence: 0.2
  risk: medium
  assumptions:
    - {en: I did not understand this; say it another way in English or Japanese, ja: 理解できませんでした。日本語か英語で言い換えてください}
UNKNOWN_CHANGE:
  summary:
    en: "Do as you said, though I only partly understand it: “{words}”."
    ja: "十分には理解できていませんが、「{words}」のとおりに実行します。"
  slots: [amount]
  label: {en: Something that may matter, ja: 影響のありそうな操作}
  does: {en: "carry out something I only partly understand", ja: 十分には理解できていない操作を実行し}
  gist: {en: You seem to want something done that could matter, ja: 影響のありそうな操作のご依頼のようです}
  confidence: 0.35
  risk: high
  reversibility: low
  effects: [change]
  assumptions:
    - {en: "I cannot tell exactly what this does, so I treat it as hard to undo", ja: 何が起こるか確かでないため、元に戻せないものとして扱います}

# What the conversation leads to, rather than any one sentence.
COMPARE_OPTIONS:
  summary: {en: Look for options that suit you., ja: ご希望に合う候補を探します。}
  label: {en: Compare options, ja: 候補を比べる}
  weighs: options
AGREE:
  label: {en: Make an agreement, ja: 取り決めをする}
  summary: {en: Keep to this from now on., ja: 今後はこの取り決めを守ります。}
  effects: [change]
