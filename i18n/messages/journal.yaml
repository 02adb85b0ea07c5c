failed:
  en: "cannot use the journal {file}: {cause}"
  ja: ジャーナル {file} を使えません：{cause}
newer:
  en: the journal {file} has schema version {found}, newer than this gate reads ({known}); it is left as it is, so upgrade gate
  ja: ジャーナル {file} のスキーマ（バージョン {found}）は、この gate が読めるもの（{known}）より新しいため、手を加えていません。gate を更新してください
older:
  en: the journal {file} has an older schema; the next decision that is recorded upgrades it
  ja: ジャーナル {file} のスキーマは旧版です。次に判断を記録するときに更新されます
damaged:
  en: the journal {file} is damaged, and is kept as it is; move it aside with its -wal and -shm files, or run gate log erase, to start a new one
  ja: ジャーナル {file} が壊れています。ファイルはそのまま残してあります。新しく始めるには、-wal・-shm ファイルと一緒に別の場所へ移すか、gate log erase を実行してください
emptied:
  en: the journal {file} has been emptied, so its spending totals, limits and agreements are gone; put back a copy, or run gate log erase to start from nothing
  ja: ジャーナル {file} の中身が空になっており、支出の累計・制限・取り決めが失われています。バックアップを戻すか、gate log erase を実行して最初からやり直してください
locked:
  en: the journal {file} is locked by another process; try again when it has finished
  ja: ジャーナル {file} はほかのプロセスがロックしています。終わってからやり直してください
full:
  en: the journal {file} cannot grow, because the disk is full; free some space
  ja: ディスクがいっぱいで、ジャーナル {file} に書き込めません。空き容量を増やしてください
io:
  en: the journal {file} could not be read or written; the disk may be full or over a quota ({cause})
  ja: ジャーナル {file} を読み書きできませんでした。ディスクがいっぱいか、容量制限を超えている可能性があります（{cause}）
read_only:
  en: the journal {file} cannot be opened for writing; check that it and its folder are yours and not read-only
  ja: ジャーナル {file} を書き込み用に開けません。ファイルとフォルダの所有者と、読み取り専用になっていないかを確認してください
no_entry:
  en: there is no decision {id} in the journal
  ja: 判断 {id} はジャーナルにありません
trust_moved:
  en: the trust fell while you were deciding, so nothing was changed
  ja: 確認している間に信頼度が下がったため、変更していません
trust_stays:
  en: Trust in {domain} stays at {level}.
  ja: 「{domain}」の信頼度は「{level}」のままです。
trust_falls:
  en: Trust in {domain} falls from {before} to {level}.
  ja: 「{domain}」の信頼度を「{before}」から「{level}」に下げました。
propose_rise:
  en: "{n} good outcomes in a row in {domain}. To raise its trust: {command}"
  ja: 「{domain}」で良い結果が {n} 回続きました。信頼度を上げるには：{command}
propose_allow:
  en: "You have said yes to this {n} times running. To stop being asked: gate policy agree allow --from {id}"
  ja: この確認には {n} 回続けて「はい」と答えています。今後の確認を省くには：gate policy agree allow --from {id}
asks_often:
  en: "The Gate asked about {percent}% of the last {n} decisions. That often, people stop reading: see which rule asks most."
  ja: 直近 {n} 件のうち {percent}% で確認しています。これほど多いと読まれなくなります。どのルールが多いかを見直してください。
always_yes:
  en: "{percent}% of the last {n} answers were a plain yes. Such questions go unread: allow the routine ones."
  ja: 直近 {n} 件の回答のうち {percent}% がそのままの「はい」です。こうした確認は読まれなくなります。定型のものは許可しておきましょう。
