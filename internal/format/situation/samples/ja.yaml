# アシスタントが知っていること。登場する人物はすべて架空です。
version: 1
now: 2027-03-01T18:30:00+09:00
people:
  - {name: 佐藤 健, also: [ケン], relation: 同僚}
  - {name: 伊藤 健, also: [ケン], relation: 友人}
  - {name: 山田 真由, also: [奥さん, 嫁], relation: 妻}
  - {name: 高橋 誠, also: [上司], relation: 部長}
  - {name: 山田 和子, also: [お母さん], relation: 母}
events:
  - {title: デザイン会議, at: 2027-03-02T08:00, with: [佐藤 健, 高橋 誠]}
  - {title: ジム, at: 2027-03-02T19:00}
bookings:
  - {title: 京都のホテル, at: 2027-03-12, amount: 22000 JPY, free_until: 2027-03-10}
  - {title: 札幌行きの飛行機, at: 2027-03-04T10:15, amount: 38000 JPY, free_until: 2027-02-25}
usuals:
  - {name: ランチ, is: さばの塩焼き定食, amount: 950 JPY, available: false}
  - {name: 店, is: 食堂そら}
  - {name: チャージ, is: ゲームのコイン}
