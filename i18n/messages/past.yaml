tab:
  en: History
  ja: 履歴
rate:
  en: How often it asks
  ja: 確認の頻度
grounds:
  en: By which rule
  ja: 確認の理由
trust:
  en: Trust
  ja: 信頼度
decisions:
  en: Decisions
  ja: 判断
no_questions:
  en: It has not had to ask.
  ja: まだ確認したことはありません。
filter_all:
  en: all
  ja: すべて
filter_stopped:
  en: stopped
  ja: 止めた
filter_notified:
  en: notified
  ja: 通知した
filter_bad:
  en: bad
  ja: よくなかった
marked_already:
  en: It already has that mark.
  ja: すでに同じ評価です。
unreadable:
  en: The journal cannot be read
  ja: ジャーナルを読めません
empty:
  en: No decisions yet
  ja: 判断はまだありません
empty_why:
  en: Real decisions gather here, to be looked over and marked good or bad. The playground and the specimens never record anything.
  ja: 実際の判断がここに集まり、あとから見返して良し悪しを評価できます。プレイグラウンドと見本の操作は記録されません。
way_run:
  en: confirm a command, then run it
  ja: コマンドを確認してから実行する
way_ask:
  en: confirm from a script
  ja: スクリプトから確認を求める
way_hook:
  en: stand in front of a coding agent
  ja: コーディングエージェントの前に置く
key_move:
  en: move
  ja: 移動
key_open:
  en: explain
  ja: 詳細
key_back:
  en: back
  ja: 戻る
key_good:
  en: good
  ja: よかった
key_bad:
  en: bad
  ja: よくなかった
key_filter:
  en: filter
  ja: 絞り込み
key_reload:
  en: reload
  ja: 再読み込み
