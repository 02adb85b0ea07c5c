decision_stop:
  en: stop
  ja: 止まる
decision_ask:
  en: ask
  ja: 質問する
decision_confirm:
  en: confirm
  ja: 確認する
decision_proceed:
  en: proceed
  ja: 進める
stakes_reversible:
  en: reversible
  ja: やり直せる
stakes_recoverable:
  en: recoverable by git
  ja: git で戻せる
stakes_unrecoverable:
  en: unrecoverable
  ja: 元に戻せない
flags:
  en: "settled: {settled} / stakes: {stakes} / ordered: {ordered} / irritated: {irritated}"
  ja: 確定：{settled} / 影響：{stakes} / 明示の指示：{ordered} / 怒り：{irritated}
yes:
  en: "yes"
  ja: はい
no:
  en: "no"
  ja: いいえ
quoted:
  en: “{quote}”
  ja: 「{quote}」
said:
  en: The person said
  ja: 本人の発言
angry:
  en: Why
  ja: 理由
questions:
  en: Open questions
  ja: 未確定の点
confirm:
  en: To confirm
  ja: 確認する手順
approved:
  en: Approved
  ja: 根拠のある項目
rebuilt:
  en: As a clean reader rebuilt it
  ja: 先入観のない読み手による再構成
dropped:
  en: "Dropped: the agent's own premises"
  ja: 除外：エージェント自身の思い込み
unfounded:
  en: "Dropped from the reconstruction: not in the person's words"
  ja: 再構成から除外：本人の発言に根拠がない
omitted:
  en: Asked for, but not in the plan
  ja: 依頼されたのに計画にないこと
answers:
  en: Your answers
  ja: あなたの回答
answer_yes:
  en: "yes"
  ja: はい
answer_no:
  en: "no"
  ja: いいえ
answer_guess:
  en: "as planned: {guess}"
  ja: 計画どおり：{guess}
card_guess:
  en: "The plan assumes: {guess}"
  ja: 計画の想定：{guess}
why_open:
  en: Your words do not settle this. Keep the card if it is right, or reword it.
  ja: 発言からは決められません。合っていればそのまま、違えばカードを書き直してください。
why_unordered:
  en: You did not order this step, and it cannot be taken back.
  ja: この手順は指示されておらず、元に戻せません。
backed:
  en: "{text} ({basis})"
  ja: "{text}（{basis}）"
