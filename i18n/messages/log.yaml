empty:
  en: No decision has been recorded yet.
  ja: 判断はまだ記録されていません。
no_match:
  en: No decision matches.
  ja: 該当する判断はありません。
marked_good:
  en: "Decision {id} is marked good: {subject}"
  ja: 判断 {id} を「よかった」と記録しました：{subject}
marked_bad:
  en: "Decision {id} is marked bad: {subject}"
  ja: 判断 {id} を「よくなかった」と記録しました：{subject}
marked_already:
  en: "Decision {id} already has that mark: {subject}"
  ja: 判断 {id} はすでに同じ評価です：{subject}
replay_same:
  one: "Replayed {n} decision: it would not change."
  en: "Replayed {n} decisions: none would change."
  ja: "{n} 件を判定し直しました。変わるものはありません。"
replay_changed:
  en: "{changed} of {n} would change. The Gate stopped {before}, and would stop {after}."
  ja: "{n} 件中 {changed} 件が変わります。ゲートが止める件数は {before} 件から {after} 件になります。"
prune_recent:
  en: This deletes every decision made before {time}, recent ones included.
  ja: "{time} より前の判断を、最近のものも含めてすべて削除します。"
pruned:
  one: Deleted {n} decision made before {time}.
  en: Deleted {n} decisions made before {time}.
  ja: "{time} より前の判断を {n} 件削除しました。"
erase:
  en: "This erases all of {file}: decisions, corrections, totals, trust and the agreements made at prompts, and every checkpoint. It cannot be undone."
  ja: "{file} の内容（判断・訂正・累計・信頼度・確認時の取り決め）とチェックポイントをすべて消去します。元には戻せません。"
erased:
  en: The journal is erased, and so are the checkpoints. Your policy file is as it was.
  ja: ジャーナルとチェックポイントを消去しました。ポリシーファイルはそのままです。
