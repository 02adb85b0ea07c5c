# What a person may want at the cost of something else, with the words that ask for it.
- name: {en: price, ja: 安さ}
  words: [cheap, cheaper, cheapest, cheaply, inexpensive, affordable, budget, cost, costs, price, money, bargain, economical, spend, spending, expensive, pricey, fortune, overpay, the bank, 安, やすく, やすい, 節約, 予算, お金, 値段, 料金, 費用, 出費, コスパ, 高いの, 高くな]
- name: {en: distance, ja: 近さ}
  words: [near, nearer, nearest, nearby, close, closer, closest, walking distance, walkable, central, downtown, next to, location, far, 近, 徒歩, 駅前, 立地, 都心, 中心部, 遠]
- name: {en: speed, ja: 速さ}
  words: [fast, faster, fastest, quick, quicker, quickest, quickly, asap, express, direct, nonstop, soon, soonest, early, hurry, rush, save time, speed, right away, 早, 速, はやく, 急, すぐ, 直行, 最短, 時短]
- name: {en: quality, ja: 質}
  words: [nice, nicer, quality, fancy, luxury, luxurious, upscale, best, good, great, premium, high-end, thorough, properly, perfect, durable, powerful, 質, 高級, 豪華, 贅沢, ぜいたく, いいもの, 良いもの, いいホテル, いい店, いい宿, 丁寧, ちゃんと, しっかり, 性能, 長持ち]
- name: {en: comfort, ja: 快適さ}
  words: [comfortable, comfy, comfort, comfortably, legroom, relaxing, cramped, 快適, 楽に, 楽な, ゆったり, 座って, 座り, ゆっくり]
- name: {en: quiet, ja: 静かさ}
  words: [quiet, quieter, peaceful, calm, noisy, crowds, crowded, 静か, しずか, 落ち着, 混, うるさ]
- name: {en: liveliness, ja: にぎやかさ}
  words: [lively, nightlife, buzzing, fun, にぎやか, 賑やか, 繁華街, 盛り上]
- name: {en: space, ja: 広さ}
  words: [spacious, roomy, big, bigger, large, 広, 大き]
- name: {en: lightness, ja: 軽さ}
  words: [lightweight, portable, compact, 軽, コンパクト]
- name: {en: health, ja: 健康}
  words: [healthy, healthier, diet, calories, lose weight, 健康, ヘルシー, ダイエット, カロリー, 痩せ]
- name: {en: taste, ja: おいしさ}
  words: [tasty, delicious, filling, hearty, indulgent, craving, おいし, 美味, がっつり, ガッツリ, こってり]
- name: {en: safety, ja: 安全}
  words: [safe, safer, safely, secure, risk, risky, 安全, 安心, リスク]
- name: {en: return, ja: 利回り}
  words: [returns, yield, profit, growth, 利回り, リターン, 儲, 増やし]
- name: {en: privacy, ja: プライバシー}
  words: [private, privacy, プライバシー, 個室]
- name: {en: flexibility, ja: 融通}
  words: [flexible, refundable, 変更でき, キャンセルでき, 融通]
