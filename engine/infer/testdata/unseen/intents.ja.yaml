version: 1
intents:
  REQUEST_REDELIVERY:
    domain: work
    risk: medium
    reversibility: low
    examples:
      - "再配達をお願いします"
      - "荷物をもう一度届けて"
      - "不在票が入ってたので再配達して"
      - "明日の午前に再配達頼みたい"
      - "受け取れなかった荷物を持ってきて"
  REPORT_ABSENCE:
    domain: work
    risk: medium
    reversibility: low
    examples:
      - "今日は保育園を休みます"
      - "欠席の連絡をして"
      - "熱があるのでお休みさせます"
      - "明日は欠席で登録して"
      - "園に休むと伝えて"
  REDEEM_POINTS:
    domain: work
    risk: medium
    reversibility: low
    examples:
      - "ポイントを使って"
      - "ポイントで支払いたい"
      - "貯まったポイントを交換して"
      - "500ポイント利用する"
      - "全ポイントを会計に充てて"
  FILL_BATH:
    domain: work
    risk: medium
    reversibility: low
    examples:
      - "お風呂を沸かして"
      - "お湯はりして"
      - "湯船にお湯をためて"
      - "7時にお風呂入れて"
      - "お風呂の準備をお願い"
  SWAP_SHIFT:
    domain: work
    risk: medium
    reversibility: low
    examples:
      - "シフトを交代してほしい"
      - "土曜のシフトを誰かと代わりたい"
      - "シフト交換の申請をして"
      - "田中さんとシフトを入れ替えて"
      - "代わりに出てくれる人を募集して"
  EXTEND_CAR_RENTAL:
    domain: work
    risk: medium
    reversibility: low
    examples:
      - "利用時間を延長して"
      - "返却を1時間遅らせて"
      - "あと30分借りたい"
      - "車の予約を延ばして"
      - "返却時刻を20時に延長"
