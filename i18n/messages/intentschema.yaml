top_domains:
  en: The product's own domains, each with its least sensitivity.
  ja: 製品独自の分野と、それぞれのデリケートさの下限。
top_intents:
  en: The intents by name. A built-in one can only gain phrases.
  ja: 意図を名前ごとに書きます。組み込みの意図には例文だけを足せます。
intent_examples:
  en: Phrases that mean this intent.
  ja: この意図を表す例文。
intent_not:
  en: Phrases that look like this intent and are not.
  ja: 似ているが、この意図ではない文。
intent_summary:
  en: The sentence that says it back. {amount} stands for a role, and a part in [ ] is dropped when its role is empty.
  ja: 理解を言い返す文。{amount} のように役割を埋め込めます。[ ] の中は、役割が空なら省かれます。
intent_label:
  en: A short name for lists and the readout.
  ja: 一覧や読み取り結果に出す短い名前。
intent_gist:
  en: What the readout says that the person wants.
  ja: 読み取り結果に出す、本人の望みの要約。
intent_event:
  en: What has happened that gives rise to it.
  ja: きっかけになった出来事。
intent_constraint:
  en: A condition that the person cannot edit.
  ja: 本人が編集できない条件。
intent_domain:
  en: The area of life, which sets the least sensitivity.
  ja: 生活のどの分野か。デリケートさの下限が決まります。
intent_effects:
  en: What it does. Sending, buying, publishing and deploying go outward.
  ja: 何をするか。送信・購入・公開・デプロイは外部に届きます。
intent_awareness:
  en: Asked for, inferred from what was said, or never voiced.
  ja: 頼まれたことか、発言からの推測か、本人も口にしていないことか。
intent_roles:
  en: The values that it turns on, in the order in which they are asked for.
  ja: 実行に関わる値（役割）。書いた順にたずねます。
intent_slots:
  en: Optional roles, by name alone.
  ja: 省略できる役割を、名前だけで並べたもの。
intent_assumptions:
  en: The premises that it rests on, a card each.
  ja: 前提。一つが一枚のカードになります。
intent_alternatives:
  en: Intents that are offered as other readings.
  ja: ほかの解釈として示す意図。
intent_tension:
  en: Two values that pull apart, for the person to put in order.
  ja: 両立しない二つの価値。どちらを優先するかは本人が選びます。
premise_text:
  en: The premise.
  ja: 前提の文。
premise_otherwise:
  en: The intent to propose if it is false, or nothing.
  ja: 前提が違ったときに提案する意図。何もしないなら nothing。
side_value:
  en: What the person cares about.
  ja: 大切にしたいこと。
side_intent:
  en: The intent that serves this value.
  ja: この価値を優先したときの意図。
side_summary:
  en: What is done if this value comes first.
  ja: この価値を優先したときに行うこと。
role_required:
  en: Whether nothing can be done without it.
  ja: これがないと実行できないかどうか。
role_ask:
  en: The question when it is missing. It makes the role required.
  ja: 足りないときの質問。書くと必須になります。
role_assume:
  en: The value that is filled in when none was said.
  ja: 言われなかったときに仮に入れる値。
role_usual:
  en: The situation's usuals that may fill it.
  ja: この役割を埋められる「いつもの」（situation の usuals）の名前。
role_exact:
  en: Whether a time needs its hour.
  ja: 日付だけでなく時刻まで必要かどうか。
role_or:
  en: Other roles that will do in place of this one.
  ja: これがあれば、この役割はなくてもよいという役割。
role_from:
  en: The part of the situation in which an object is looked up.
  ja: 対象を探す、状況の中の場所。
role_half:
  en: When an hour with no am or pm is likely to be.
  ja: 午前か午後かを言われなかったとき、どちらとみなすか。
role_latest:
  en: The time is the new one of something that is moved.
  ja: 予定を動かすときの、変更後の日時かどうか。
role_length:
  en: The time is a duration.
  ja: 時刻ではなく、時間の長さかどうか。
role_level:
  en: The amount is no money, but a temperature, a volume or a dose.
  ja: 金額ではなく、温度・音量・用量などの値かどうか。
role_vague:
  en: Words that do not say which is meant, and so leave the role empty.
  ja: どれのことか決まらないため、値として扱わない言葉。
role_counter:
  en: The Japanese counter for a count that was said without one.
  ja: 数だけを言われたときに付ける助数詞（個、名など）。
intent_ways:
  en: Exacter summaries, each for a request that has one of its words, or whose object has one of its objects. needs lists the roles that it then requires.
  ja: 依頼が words の言葉を含むとき、または対象が objects の言葉を含むときの言い返し。needs には、そのとき必須になる役割を書きます。
intent_weighs:
  en: It picks among options, so two wishes may pull apart. On a trip, price always does.
  ja: 候補から選ぶ依頼かどうか。両立しない希望があれば、優先するものをたずねます。trip では、安さとほかの希望をいつも比べます。
