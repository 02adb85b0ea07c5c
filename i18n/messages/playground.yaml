placeholder:
  en: Type anything, in English or Japanese
  ja: 日本語でも英語でも、自由に入力してください
actions:
  en: Proposed actions
  ja: 提案されたアクション
pretend:
  en: nothing is carried out
  ja: 実際には実行しません
surface:
  en: What the person sees
  ja: 質問
autonomy:
  en: Autonomy
  ja: 自律度
effective:
  en: effective
  ja: いまは
binds:
  en: binds
  ja: 決め手
bound_by:
  en: bound by {terms}
  ja: 決め手は{terms}
memory:
  en: Memory
  ja: 記憶
memory_empty:
  en: Nothing yet. Correct a reading and say it again to see R41; repeat a small payment to see it add up.
  ja: まだ何もありません。解釈を直してもう一度言うと R41 が働き、少額の支払いを繰り返すと合計が積み上がります。
memory_corrected:
  one: "Corrected: {name} (R41, until {n} more yes)"
  en: "Corrected: {name} (R41, until {n} more yeses)"
  ja: 訂正あり：{name}（R41、あと {n} 回の「はい」で解除）
memory_spent:
  en: "{total} has gone ahead unasked"
  ja: 確認なしで進んだ金額：{total}
memory_counted:
  en: "{n} unasked: {name}"
  ja: 確認なしで {n} 件：{name}
forgotten:
  en: The memory and the thread are empty again.
  ja: 記憶と会話を消しました。
too_long:
  en: That would pass the limit of {n} KiB for typed text, so it was left out.
  ja: 入力の上限 {n} KiB を超えるため、受け付けませんでした。
consulting:
  en: Asking the configured model ({n} s)
  ja: 設定されたモデルに問い合わせています（{n} 秒）
abandoned:
  en: Stopped waiting; the built-in reading stands.
  ja: 問い合わせをやめ、内蔵の解釈を使います。
would_proceed:
  en: It would go ahead unasked. Nothing was carried out.
  ja: 確認なしで進みます（ここでは実行しません）。
would_run:
  en: "Approved. Nothing was carried out: this is a playground."
  ja: 承認しました（ここでは実行しません）。
declined:
  en: Declined. It would not go ahead.
  ja: 見送りました。実行されることはありません。
blocked:
  en: It would only be suggested.
  ja: 実行はせず、提案にとどめます。
corrected:
  en: Judged again. Say the same thing later, and R41 will trust it less.
  ja: 直しました。次に同じ種類の依頼があったら、少し慎重になります（R41）。
any_passphrase:
  en: In the playground, any passphrase will do.
  ja: プレイグラウンドでは、どんなパスフレーズでも通ります。
why:
  en: Why
  ja: 理由
knobs:
  en: What if
  ja: もしも
knobs_brief:
  en: scores, context, dials, thresholds
  ja: スコア・場面・ダイヤル・しきい値
changed:
  en: "{n} changed"
  ja: "{n} 件変更"
was:
  en: Was {value}. {hint}
  ja: 元は {value}。{hint}
no_scene:
  en: "There is no scene to save yet: type something first."
  ja: 保存する場面がありません。先に何か入力してください。
kept_scene:
  en: "Saved the scene as {path}. Check it with: gate specimens test {path}"
  ja: 場面を {path} に保存しました。gate specimens test {path} で検証できます。
kept_policy:
  en: Saved the settings as {path}. Use them with --policy {path}
  ja: 設定を {path} に保存しました。--policy {path} で使えます。
kept_situation:
  en: Saved as {path}. Use it with --situation {path}
  ja: 状況を {path} に保存しました。--situation {path} で使えます。
not_kept:
  en: "Nothing was saved: {cause}"
  ja: 保存できませんでした：{cause}
around:
  en: At other scores
  ja: スコアが違ったら
around_axes:
  en: risk by confidence
  ja: 縦はリスク、横は確信度
records:
  en: For engineers
  ja: エンジニア向けの記録
not_understood:
  en: Nothing changed. To go ahead, reply yes; or say what is different.
  ja: 内容はそのままです。進めるなら「はい」、違うところがあれば教えてください。
no_settings:
  en: No dial, ceiling or threshold has changed. Scores and context are saved with the scene (Ctrl+S).
  ja: ダイヤル・上限・しきい値に変更がありません。スコアや場面は Ctrl+S で見本として保存できます。
one_more:
  en: Noted. That was not yet the yes to the action itself.
  ja: わかりました。続けて、実行してよいかをたずねます。
memory_allowed:
  en: "Always allowed: {name}"
  ja: 常に許可：{name}
situation:
  en: Situation
  ja: 状況
rejected:
  en: "Wrong: {premise}"
  ja: 「{premise}」は違う
change:
  en: "{was} {arrow} {now}"
  ja: "{was} {arrow} {now}"
placeholder_more:
  en: "Go on: correct it, take it back, or ask for more"
  ja: 続きをどうぞ（言い直し、取り消し、次の依頼）
agreed:
  en: Agreed. It holds for as long as the playground is open.
  ja: 取り決めました。プレイグラウンドを閉じるまで有効です。
memory_agreed:
  en: "Agreed: “{words}”"
  ja: 取り決め：「{words}」
ruled_out:
  en: "Rule out {meaning}, until you say otherwise."
  ja: 「{meaning}」は、次の指示があるまで禁止します。
ruled_out_label:
  en: "Rule out {meaning}"
  ja: 「{meaning}」を禁止します
sent_back:
  en: It would go back to the agent with your words, and you would not be asked.
  ja: あなたには確認せず、指示の言葉を添えてエージェントに差し戻します。
briefed:
  en: Noted for the agent. Now try a command against it, such as “$ git push”.
  ja: 指示として覚えました。続けて「$ git push」などのコマンドを試せます。
