version: 1
intents:
  EXTEND_CAR_SHARE:
    domain: work
    risk: medium
    reversibility: low
    examples:
      - "車の利用時間を延長して"
      - "返却を1時間遅らせたい"
      - "カーシェアをあと30分延ばしてください"
      - "返却時刻に間に合わないので延長お願いします"
      - "この車をもう少し長く借りたい"
    not:
      - "延長料金はいくら？"
  CLOCK_OUT:
    domain: work
    risk: low
    reversibility: high
    examples:
      - "退勤を打刻して"
      - "退勤します"
      - "今日の勤務を終了にして"
      - "タイムカードを退勤で押してください"
      - "仕事が終わったので記録して"
    not:
      - "出勤を打刻して"
      - "昨日は何時に退勤した？"
  WATER_GREENHOUSE:
    domain: work
    risk: medium
    reversibility: low
    examples:
      - "ハウスに水をやって"
      - "灌水を開始して"
      - "2号棟に10分散水してください"
      - "トマトの水やりをお願い"
      - "スプリンクラーを動かして"
    not:
      - "灌水を止めて"
  REQUEST_ROOM_CLEANING:
    domain: work
    risk: low
    reversibility: high
    examples:
      - "部屋の清掃をお願いします"
      - "客室を掃除してください"
      - "ベッドメイクに来てほしい"
      - "外出中に部屋を整えておいて"
      - "ハウスキーピングを呼んで"
    not:
      - "今日は清掃不要です"
  TAKE_QUEUE_TICKET:
    domain: work
    risk: medium
    reversibility: high
    examples:
      - "順番待ちに登録して"
      - "整理券を取って"
      - "2名で受付をお願いします"
      - "待ち番号を発行してください"
      - "今から順番を取りたい"
    not:
      - "いま何組待ち？"
      - "順番待ちを取り消して"
  REDEEM_POINTS:
    domain: work
    risk: medium
    reversibility: low
    examples:
      - "ポイントを使って"
      - "たまったポイントで支払いたい"
      - "500ポイントを値引きに充てて"
      - "ポイントを全部利用します"
      - "今回の会計はポイント払いにしてください"
