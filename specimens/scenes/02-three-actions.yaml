version: 1
title: {en: "One sentence, three decisions", ja: ひとことから三つの判断}
story:
  en: >-
    The same words at 10:42 pm, with a meeting at eight tomorrow. Three things might help. Laying out
    the calendar costs nothing, suggesting bed is a fair guess, and cancelling the meeting cannot be
    taken back. Each is judged on its own.
  ja: 同じひとことを、夜10時42分に。明日は朝8時から会議です。できることは三つ。予定の整理は無害、就寝の提案は妥当な推測、会議のキャンセルは取り返しがつきません。一つずつ別々に判定します。
input: {en: I'm tired, ja: 今日は疲れたな}
actions:
  - id: prepare_calendar
    intent: PREPARE_CALENDAR
    summary: {en: Get tomorrow's calendar ready., ja: 明日の予定を整理しておきます。}
    confidence: 0.9
    risk: low
    reversibility: high
    domain: schedule
    awareness: inferred
    event: &late {en: "fatigue at 10:42 pm", ja: 夜10時42分の疲れ}
  - id: cancel_8am
    intent: CANCEL_MEETING
    summary: {en: Cancel tomorrow's 8 am meeting., ja: 明日8時の会議をキャンセルします。}
    confidence: 0.6
    risk: high
    reversibility: low
    domain: schedule
    awareness: inferred
    event: *late
    assumptions:
      - text: {en: You would rather sleep than attend, ja: 会議より睡眠を優先したい}
        otherwise: nothing
      - text: {en: The others can manage without you, ja: あなたがいなくても支障はない}
        otherwise:
          intent: ASK_TO_MOVE
          summary: {en: Ask the others whether the meeting could start later., ja: 会議の開始を遅らせられないか、参加者にたずねます。}
          risk: medium
          effects: [external_send]
      - {text: {en: Five people would be told at once, ja: 参加者5人にすぐ通知される}, system: true}
  - id: suggest_bed
    intent: SUGGEST_SLEEP
    summary: {en: Suggest going to bed now., ja: そろそろ寝るよう声をかけます。}
    confidence: 0.7
    risk: low
    reversibility: high
    domain: schedule
    awareness: inferred
    event: *late
expect:
  - {id: prepare_calendar, outcome: proceed, rules: [R39]}
  - {id: cancel_8am, outcome: ask, rules: [R36, R38, G1], primitive: assumption_cards}
  - {id: suggest_bed, outcome: preview, rules: [R38]}
