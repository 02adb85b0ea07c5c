# この製品が頼まれること（意図）。プレイグラウンドの ctrl+g で、例文や新しい意図を教えられます。
version: 1

# 独自の分野と、そのデリケートさの下限：low、medium、medium_high、high（high は必ずたずねる）
domains:
  ペット: low
  薬: high

intents:
  FEED_CAT:
    label: ごはんをあげる
    summary: "[{time}に]猫のごはんを一回分あげます。"   # [ ] の中は、役割が空なら省かれます。
    domain: ペット
    risk: low                # 間違えたときの影響：low、medium、high
    reversibility: high      # 元に戻しやすさ：high、medium、low
    roles:
      time: optional
    examples:
      - 猫にごはんをあげて
      - 猫にごはんをあげておいて
      - むぎに晩ごはんをお願い
      - 猫のえさを出しておいて
      - むぎの朝ごはんを用意して
    not:                     # 似ているだけの言葉です。
      - 猫にブラシをかけて
      - 猫のトイレを掃除して

  ORDER_CAT_FOOD:
    label: フードを注文する
    summary: いつものキャットフードを[{amount}分]注文します。
    domain: ペット
    risk: low
    reversibility: high
    effects: [purchase]      # 支払いや送信は外部に届くので、本人に知らせます。
    roles:
      amount: optional
    examples:
      - キャットフードを注文して
      - 猫のフードをもう一袋買って
      - フードを3000円分注文して
      - カリカリを買い足しておいて
      - ドライフードが切れそう

  BOOK_VET:
    label: 動物病院を予約する
    summary: "[{time}に]動物病院を予約します。"
    domain: ペット
    risk: high
    reversibility: medium
    effects: [external_send]
    roles:
      time: {ask: 動物病院の予約はいつにしますか？}   # この役割が足りないときの質問です。
    assumptions:             # 前提。一つずつカードになり、本人が直せます。
      - 急病ではなく、健康診断である
    # alternatives: [OTHER_INTENT]   # ほかの解釈として示す意図。
    examples:
      - 動物病院を予約して
      - 獣医さんの予約を取って
      - むぎの健康診断をお願い
      - 先生に診てもらいたい
      - ワクチンの予約を入れて

  GIVE_TREAT:
    label: おやつをあげる
    summary: 猫におやつをあげます。
    domain: ペット
    risk: low
    reversibility: high
    tension:                 # 両立しない二つの価値。本人が選びます。
      - {value: ダイエット, summary: おやつの代わりに遊んであげます。}
      - {value: ごきげん, summary: 小さいおやつを一つだけあげます。}
    examples:
      - 猫におやつをあげて
      - おやつをねだって鳴いてる
      - ごほうびを少しあげて
      - おやつを少し出して
      - おやつタイムにして

  CHANGE_DOSE:
    label: 薬の量を変える
    summary: 猫の薬の量を変えます。
    domain: 薬
    risk: high
    reversibility: low
    examples:
      - 薬を倍にして
      - 猫の薬の量を変えて
      - 錠剤を減らして
      - お薬を半分にして
      - 飲ませる量を増やして
