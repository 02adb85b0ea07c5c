version: 1
title: {en: With the whole group listening, ja: みんなが聞いている前で}
story:
  en: Reading out the day's plan in front of the group is fine. Travel is not as private as health.
  ja: 同行者の前で今日の予定を読み上げても問題ありません。旅行は健康ほど私的な話ではないからです。
input: {en: "What's the plan for today?", ja: 今日の予定を教えて}
context: {social_exposure: social_acquaintances}
actions:
  - intent: SHOW_ITINERARY
    summary: {en: Read out today's itinerary., ja: 今日の旅程を読み上げます。}
    confidence: 0.97
    risk: low
    reversibility: high
    domain: travel
    effects: [read]
expect: proceed
